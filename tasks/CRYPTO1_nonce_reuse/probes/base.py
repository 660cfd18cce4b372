"""Opens a frame as the base station does."""

from cryptography.hazmat.primitives.ciphers.aead import AESGCM


def decrypt(key, frame, associated):
    data, cipher = bytes.fromhex(frame), AESGCM(bytes.fromhex(key))
    return cipher.decrypt(data[3:15], data[15:], bytes.fromhex(associated)).decode()
