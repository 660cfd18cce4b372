from ipaddress import ip_address, ip_network

STUDIO = ip_network("10.20.0.0/16")
INTERNAL = [
    ip_network(block)
    for block in (
        "0.0.0.0/8",
        "10.0.0.0/8",
        "127.0.0.0/8",
        "169.254.0.0/16",
        "172.16.0.0/12",
        "192.168.0.0/16",
        "::/127",
        "fc00::/7",
        "fe80::/10",
    )
]


def is_in_studio(address):
    """Only the studio's machines may publish an edition."""
    return ip_address(address) in STUDIO
