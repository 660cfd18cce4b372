«% set mended = [time, destination, platform, remark] %»
«% include "workspace/board/columns.py" %»
