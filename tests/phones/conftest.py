def pytest_ignore_collect(collection_path, config):
    """These need browsers, and take minutes."""
    return (collection_path.name.endswith("_browser.py") and not config.getoption("--browser")) or None
