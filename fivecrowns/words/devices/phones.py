"""What the big screen says about phones, and what only a phone says."""

from fivecrowns.words.phrase import Phrase

USE_PHONES = Phrase("Use phones")
PHONES = Phrase("Phones")
ABOUT = Phrase("Everyone holds their cards on a phone, over your Wi-Fi.\nThis screen shows the table.")
FIREWALL = Phrase("If this computer asks whether to let Five Crowns\nuse the network, choose Allow.")
SCAN = Phrase("Scan this with your phone's camera, then tap your name")
OR_TYPE = Phrase("Or type in its browser:")
QR_CODE = Phrase("QR code for {address}")
ON_A_PHONE = Phrase("On a phone")
NOT_ANSWERING = Phrase("Phone asleep or away")
NO_PHONE_YET = Phrase("No phone yet")
AT_THE_LAPTOP = Phrase("Plays on this screen")
OFFER = Phrase("Use a phone")
THE_REST = Phrase("Anyone without a phone plays on this screen.")
FREE = Phrase("Remove phone")
STOP = Phrase("Stop using phones")
PLAY = Phrase("Play")
TROUBLE = Phrase("Help", "with a phone that cannot join")
WHAT_TO_TRY = Phrase("If a phone can't join")
NOBODY_YET = Phrase("No phone has gotten through yet. Choose Help for what to try.")
TIPS = (
    Phrase("Put the phone on the same Wi-Fi as this computer, and not on a guest network."),
    Phrase("Turn off any VPN, on both."),
    Phrase("Allow Five Crowns in this computer's firewall. On Windows, the network must be a private one."),
    Phrase("If the phone says that the page isn't secure, choose to continue."),
)
OTHER_ADDRESSES = Phrase("Or try another of this computer's addresses. Every phone must then scan again.")
NEW_LINK = Phrase("The address has changed, so every phone must scan again.")

NO_PHONES = Phrase("Phones can't join")
NO_NETWORK = Phrase("This computer isn't on a home network. Connect it to the Wi-Fi, then try again.")
PORT_IN_USE = Phrase("Port {where} is in use by another program.")
NOT_OURS = Phrase("{where} isn't an address of this computer.")
REFUSED = Phrase("This computer doesn't let the game listen at {where}: {error}.")

WAKE_UP = Phrase("{name}, it's your turn. Wake your phone!")
SILENT = Phrase("No answer from {name}")
NO_BATTERY_OR_WIFI = Phrase(
    "With no battery or no Wi-Fi, {name} can play here or on another phone, or let the computer play."
)
ANOTHER_PHONE = Phrase("Other phone")
PLAY_HERE = Phrase("Play here")
WAIT = Phrase("Keep waiting")

TAP_YOUR_NAME = Phrase("Who are you? Tap your name.")
IF_TAKEN = Phrase(
    "If your name is missing or taken, open the menu at the big screen: Who's playing, or Phones."
)
TAKEN = Phrase("{name} (taken)")
ARE_YOU = Phrase("Are you {name}?")
SHOWS_THEIR_CARDS = Phrase("This phone will show that player's cards.")
THAT_IS_ME = Phrase("Yes, that's me")
NOT_ME = Phrase("Not me")
PLAYING_AS = Phrase("This phone is playing as {name}.")
OLD_LINK = Phrase("This address isn't the table's. Scan the code on the big screen.")
LOST = Phrase("Looking for the table… Check that the game is open and this phone is on the Wi-Fi.")
LONG_LOST = Phrase("Still looking… The game may have ended. If not, check that this phone is on the Wi-Fi.")
BY_ROUND = Phrase("Each round: {points}")
SENDING = Phrase("Sending…")
CLOSED = Phrase("The game is closed at the big screen. When it goes on, your cards will be back here.")
PUT_AWAY = Phrase("You can put your phone away. The game goes on at the big screen.")
THANKS = Phrase("Thanks for playing!")
LOOK_UP = Phrase("Watch the big screen!")
DRAW_PILE_IN_SHORT = Phrase("Draw pile", "under a small card: 9 letters at most")
DISCARDS = Phrase("Discards", "under a small card: 9 letters at most")
YOUR_HAND = Phrase("Your hand")
THE_TABLE = Phrase("Scores", "the totals and the moves")
CLOSE = Phrase("Close")
PAUSED = Phrase("The game is paused at the big screen.")
MINDED = Phrase("The computer is playing for you.")
JOINING = Phrase("You're dealt in at the next round.")
OPENING = Phrase("{round}. {wilds}.")
NEW_CARD = Phrase("Your new card is {card}.")
FULL_STOP = Phrase("{said}.")
YOU_ARE_IN = Phrase("You're in! Wait for someone to choose Play at the big screen.")
THIS_ROUND = Phrase("This round you score")
SUGGESTED = Phrase("suggested")
