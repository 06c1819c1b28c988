def pytest_ignore_collect(collection_path, config):
    """It needs Playwright and Chromium, and takes minutes."""
    return (collection_path.name == "test_in_a_browser.py" and not config.getoption("--browser")) or None
