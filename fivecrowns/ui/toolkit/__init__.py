"""Scenes, widgets, layout and input. A screen imports it whole: `from fivecrowns.ui import toolkit as ui`."""

from fivecrowns.ui.toolkit.buttons import Button
from fivecrowns.ui.toolkit.common import (
    Common,
    back,
    cancel,
    carry_on,
    done,
    keep,
    main_menu,
    menu,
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
    line,
    long_list,
    number,
    panel,
    paper,
    picture,
    progress_bar,
    read_as_one,
    row,
    snug,
    stretched,
    table,
    text,
    unspoken,
    unstretched,
    with_note,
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
from fivecrowns.ui.toolkit.layout.leaves import Leaf
from fivecrowns.ui.toolkit.layout.node import Box, Covered, Metrics, Node, Resized, Widths
from fivecrowns.ui.toolkit.long_text import LongText
from fivecrowns.ui.toolkit.number_pad import offer_number_pad
from fivecrowns.ui.toolkit.page import Dialog, Page
from fivecrowns.ui.toolkit.pause_menu import Menu, MenuGroups, MenuItem, settings_and_keys
from fivecrowns.ui.toolkit.question import Question, notice
from fivecrowns.ui.toolkit.scene import Host, Scene
from fivecrowns.ui.toolkit.static import Drawing, Label, Panel, Picture, SlowPicture
from fivecrowns.ui.toolkit.styles import (
    BODY,
    FIGURE,
    HEADING,
    NAME,
    NOTE,
    PARAGRAPH,
    SIDE_NOTE,
    SIDE_TEXT,
    SMALL_BUTTON,
    STRONG,
    SUBHEADING,
    WARNING,
)
from fivecrowns.ui.toolkit.text_field import Entry, TextField
from fivecrowns.ui.toolkit.widget import Control, Decoration, Description, Look, Widget
