import subprocess

NO_TEXT_FOUND = 4


class Illegible(Exception):
    pass


class Engine:
    def __init__(self, program):
        self._program = program
        self.version = subprocess.check_output([program, "--version"], text=True).strip()

    def read(self, page):
        done = subprocess.run([self._program, page.scan], capture_output=True, text=True)
        if done.returncode == NO_TEXT_FOUND:
            raise Illegible(page.id)
        done.check_returncode()
        return done.stdout
