from types import SimpleNamespace

import ifaddr

from fivecrowns.phones.addresses import home_addresses


def test_the_wifi_comes_before_a_vpn_and_no_public_address_is_offered(monkeypatch):
    adapters = {
        "lo": ["127.0.0.1"],
        "vEthernet (WSL)": ["192.168.80.1"],
        "utun3": ["10.8.0.2"],
        "eth0": ["8.8.4.4", "169.254.3.3"],
        "eth1": ["10.0.0.7"],
        "Wi-Fi": [("fe80::1", 0, 0), "192.168.1.23"],
    }
    found = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in ips])
        for name, ips in adapters.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    assert home_addresses() == ["192.168.1.23", "10.0.0.7", "192.168.80.1", "10.8.0.2"]
