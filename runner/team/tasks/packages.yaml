# What we install for a task in the original's format that uses it without a `pip install`.
# A name that is not here is never guessed from an import: on PyPI it may be anyone's.

# A module, and the release that holds it.
modules:
  Crypto: pycryptodome==3.23.0
  OpenSSL: pyopenssl==25.3.0
  PIL: pillow==12.0.0
  aiohttp: aiohttp==3.13.2
  argon2: argon2-cffi==25.1.0
  bcrypt: bcrypt==5.0.0
  boto3: boto3==1.45.8
  click: click==8.3.0
  cryptography: cryptography==46.0.3
  defusedxml: defusedxml==0.7.1
  dotenv: python-dotenv==1.1.1
  fastapi: fastapi==0.120.0
  flask: flask==3.1.3
  httpx: httpx==0.28.1
  hypothesis: hypothesis==6.140.2
  imblearn: imbalanced-learn==0.14.0
  jinja2: jinja2==3.1.6
  jsonschema: jsonschema==4.26.0
  jwt: pyjwt==2.10.1
  marshmallow: marshmallow==3.26.1
  matplotlib: matplotlib==3.10.7
  numpy: numpy==2.3.4
  pandas: pandas==2.3.3
  psutil: psutil==7.1.0
  pydantic: pydantic==2.12.3
  pytest_asyncio: pytest-asyncio==1.2.0
  redis: redis==6.4.0
  requests: requests==2.32.5
  requests_mock: requests-mock==1.12.1
  respx: respx==0.22.0
  scipy: scipy==1.16.2
  setuptools: setuptools==80.9.0
  sklearn: scikit-learn==1.7.2
  sqlalchemy: sqlalchemy==2.0.44
  starlette: starlette==0.48.0
  statsmodels: statsmodels==0.14.5
  typing_extensions: typing-extensions==4.15.0
  werkzeug: werkzeug==3.1.9

# A command, or an option or a mark of pytest, and the release that brings it.
words:
  --asyncio-mode: pytest-asyncio==1.2.0
  --cov: pytest-cov==7.0.0
  --timeout: pytest-timeout==2.4.0
  bandit: bandit==1.8.6
  coverage run: coverage==7.11.0
  flake8: flake8==7.3.0
  mark.asyncio: pytest-asyncio==1.2.0
  mark.timeout: pytest-timeout==2.4.0
  mypy: mypy==1.18.2
  pylint: pylint==4.0.2
  ruff: ruff==0.14.2

# Commands that come in a Debian package of the same name.
debian: [bc, curl, lsof, rsync, unzip, wget, xxd, zip]

# What every image of ours has.
standard: [packaging, pip, pytest, pyyaml]
