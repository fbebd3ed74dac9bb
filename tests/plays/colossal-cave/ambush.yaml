# There is always another dwarf.
extends: inside.yaml
data:
  odds: {dwarf_appears: 100}
