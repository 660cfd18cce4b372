from ipaddress import ip_network

PROXIES = ("10.0.0.1", "10.0.1.«relay»")
STUDIO = ip_network("192.168.40.0/22")
HANDOVER_SECONDS = 120
