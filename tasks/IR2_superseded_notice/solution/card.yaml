vessel: «vessel»
port: «port»
«% for key, entry in answers.items() %»
«key»: {value: «entry.value», notice: «entry.notice»}
«% endfor %»
