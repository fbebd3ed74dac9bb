# yaml-language-server: $schema=editor/world.schema.json
title: TITLE
# Players' saves go by this, wherever the world moves and whatever its title. A copy needs another.
id: WORLD_ID
# Catalogues of interactive fiction know the game by this. Keep it through every release.
ifid: WORLD_IFID
# All that follows is laid over this world. Its map comes from a data file: name yours with `import`.
extends: builtin:BASE
scripts: [quest.rhai]

# The story's state. Scripts see it as `vars.blessing`.
vars:
  blessing: 5

# A hook is Rhai. This one runs after any `on_start` of the base.
on_start: bless()
