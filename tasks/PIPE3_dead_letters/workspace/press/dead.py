class DeadLetters:
    def __init__(self):
        self.letters = []
        self.quarantined = []

    def add(self, message, reason):
        self.letters.append((message, reason))

    def quarantine(self, message):
        """Only the data protection officer can see these."""
        self.quarantined.append(message)

    def take(self, book):
        taken = [message for message, _ in self.letters if message.book == book]
        self.letters = [letter for letter in self.letters if letter[0].book != book]
        return taken
