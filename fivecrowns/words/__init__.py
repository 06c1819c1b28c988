"""Every sentence that a player reads or hears, whole, through gettext."""
