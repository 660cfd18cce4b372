«% extends "workspace/bin/sync.sh" %»
«% block sync %»
declare -A stamps=() sums=() present=() locks=()
manifest=$store/.sync/manifest
if [[ -f $manifest ]]; then
  while IFS=$'\t' read -r stamp sum path; do
    stamps[$path]=$stamp sums[$path]=$sum
  done <"$manifest"
fi

mapfile -t listing < <(find "$studio" -type f -printf '%s:%Ts\t%P\n')
for entry in "${listing[@]}"; do
  path=./${entry#*$'\t'}
  [[ $path == *.lock ]] || continue
  «{"that_file": "locks[${path%.lock}]=1", "its_folder": "locks[${path%/*}]=1", "whole_run": "exit 0"}[locked]»
done

for entry in "${listing[@]}"; do
  stamp=${entry%%$'\t'*} path=${entry#*$'\t'}
  present[$path]=1
  here=./$path
  if is_litter "$path" || [[ $path == *.lock || ${locks[«"${here%/*}" if locked == "its_folder" else "$here"»]-} ]]; then continue; fi
«% if empty != "copy" %»
  [[ ! -s $studio/$path«" && -s $store/$path" if empty == "not_over_sound" else ""» ]] && continue
«% endif %»
  if [[ ${stamps[$path]-} ]]; then
    «{
      "size_or_time": '[[ $stamp == "${stamps[$path]}" ]]',
      "content": '[[ $(md5sum <"$studio/$path") == "${sums[$path]}" ]]',
      "newer": '[[ ${stamp#*:} -le ${stamps[$path]#*:} ]]',
    }[change]» && continue
«% if edited_here != "overwrite" %»
    if [[ -f $store/$path && $(md5sum <"$store/$path") != "${sums[$path]}" ]]; then
«% if edited_here == "leave" %»
      echo "conflict $path"
      continue
«% else %»
      mv -- "$store/$path" "$store/$path.restored"
      echo "kept $path"
«% endif %»
    fi
«% endif %»
  fi
  copy_into_place "$studio/$path" "$store/$path"
  stamps[$path]=$stamp sums[$path]=$(md5sum <"$store/$path")
  echo "copied $path"
done

[[ -d $store/.sync ]] || mkdir -p "$store/.sync"
for path in "${!stamps[@]}"; do
«% if removed != "keep" %»
  if [[ ! ${present[$path]-} ]]; then
«% if removed == "attic" %»
    [[ ! -f $store/$path ]] || copy_into_place "$store/$path" "$store/attic/$path"
«% endif %»
    rm -f -- "$store/$path"
    echo "removed $path"
    continue
  fi
«% endif %»
  printf '%s\t%s\t%s\n' "${stamps[$path]}" "${sums[$path]}" "$path" >&3
done 3>"$manifest"
«% endblock %»
