import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from gate import jose


@pytest.mark.parametrize("size", range(5))
def test_base64url_needs_no_padding(size):
    data = b"\xfb" * size
    assert "=" not in jose.encode(data)
    assert jose.decode(jose.encode(data)) == data


def test_json_is_compact_for_the_qr_code():
    assert jose.decode(jose.encode_json({"a": [1, 2]})) == b'{"a":[1,2]}'


def test_a_mainland_signature_holds_for_its_message_alone():
    key = Ed25519PrivateKey.generate()
    raw = serialization.Encoding.Raw, serialization.PublicFormat.Raw
    public = key.public_key().public_bytes(*raw)
    signature = key.sign(b"one way")
    assert jose.eddsa_verifies(public, b"one way", signature)
    assert not jose.eddsa_verifies(public, b"return", signature)
    assert not jose.eddsa_verifies(public, b"one way", b"")
