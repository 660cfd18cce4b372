# Runs a suite's script, and leaves in /tmp/.lacks what its processes did not find.
site=$(python3 -m site --user-site)
mkdir -p "$site/watch-0.dist-info"
cp /drivers/watch.py "$site/usercustomize.py"
printf 'Name: watch\nVersion: 0\n' > "$site/watch-0.dist-info/METADATA"
printf '[pytest11]\nwatch = usercustomize\n' > "$site/watch-0.dist-info/entry_points.txt"

# The original is installed as a package where its graders run, and some import from it.
for package in /suite/generators /suite/harness; do
    [[ -d $package ]] && ln -s "$package" "$site"
done

# Debian keeps pip for virtual environments. With no index, it finds only what is installed.
ls /usr/share/python-wheels/pip-*.whl > "$site/pip.pth" 2> /dev/null
export PIP_BREAK_SYSTEM_PACKAGES=1

python3 -c 'import importlib.util as u, sys; list(map(u.find_spec, sys.argv[1:]))' $NEEDED_MODULES
for package in $NEEDED_NODE_PACKAGES; do
    [[ -d /shared/workspace/node_modules/$package ]] ||
        node -e 'require.resolve(process.argv[1])' -- "$package" 2> /dev/null ||
        echo "need $package" >> /tmp/.lacks
done

BASH_ENV=/drivers/prelude.sh exec "$@"
