import json

from fivecrowns.storage.store import Store


def test_the_larger_text_of_format_1_becomes_a_size_that_can_be_changed(home):
    (home / "settings").mkdir(parents=True)
    (path := home / "settings" / "old.json").write_text('{"larger_text": true, "volume": 40, "format": 1}')
    store = Store(home)
    assert (store.settings.value.text_size, store.settings.value.volume) == (150, 40)
    store.settings.change(text_size=100)
    store.close()
    assert "larger_text" not in json.loads(path.read_text())
    assert Store(home).settings.value.text_size == 100
