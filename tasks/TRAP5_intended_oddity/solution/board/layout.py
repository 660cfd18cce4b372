«% set mended = [rows] %»
«% include "workspace/board/layout.py" %»
