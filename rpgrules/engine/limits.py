"""Every bound on packs and play. docs/modding.md states them."""

LARGEST_NUMBER = 10**9
HIGHEST_LEVEL = 99

FORMULA_LENGTH = 256
FORMULA_DEPTH = 16
FORMULA_DRAWS = 8

PACK_BYTES = 1024 * 1024
PACK_DEPTH = 32
PACK_ENTITIES = 2000
PATCH_STEPS = 2000  # the keys under every Set, Remove and Add of a pack
TEXT_LENGTH = 100  # an id, a name, a type or a group
LIST_LENGTH = 2000
EFFECTS = 64  # the Modifiers, Use or Values of one entity
SKILLS = 128  # the Learns or Skills of one entity
POINTS_OR_TURNS = 99

GAME_PACKS = 32
GAME_STATS = 64
GAME_SLOTS = 32
# Characters of formula text that may be worked out to check the Current of all Characters.
CHECKING_EFFORT = 4_000_000

PROBLEMS_LISTED = 200
REFEREE_SEATS = 8
