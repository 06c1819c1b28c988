"""Scenes, widgets, layout and input. A screen imports it whole: `from fivecrowns.ui import toolkit as ui`."""

from fivecrowns.ui.toolkit.common import (
    back,
    cancel,
    carry_on,
    done,
    keep,
    main_menu,
    ok,
    save_and_leave,
    try_again,
)
from fivecrowns.ui.toolkit.content import (
    Gap,
    Size,
    art,
    at_least,
    captioned,
    column,
    drawing,
    either,
    figure,
    flow,
    grid,
    in_dark_ink,
    line,
    long_list,
    number,
    panel,
    paper,
    progress_bar,
    read_as_one,
    row,
    snug,
    stretched,
    table,
    text,
    unspoken,
    unstretched,
)
from fivecrowns.ui.toolkit.controls import (
    button,
    button_row,
    choices,
    fields,
    key,
    picture_button,
    picture_tile,
    sign_button,
    stepper,
    switch,
    text_box,
    tile,
)
from fivecrowns.ui.toolkit.host import Everywhere
from fivecrowns.ui.toolkit.icons import Art, Icon
from fivecrowns.ui.toolkit.layout.node import Node
from fivecrowns.ui.toolkit.page import Dialog, Page
from fivecrowns.ui.toolkit.question import Question
from fivecrowns.ui.toolkit.scene import Host, Scene
from fivecrowns.ui.toolkit.static import Drawing, Picture
from fivecrowns.ui.toolkit.styles import (
    BODY,
    FIGURE,
    HEADING,
    NAME,
    NOTE,
    SIDE_NOTE,
    SIDE_TEXT,
    STRONG,
    SUBHEADING,
    WARNING,
)
from fivecrowns.ui.toolkit.text_field import Entry
