# yaml-language-server: $schema=editor/world.schema.json
title: TITLE
# All that follows is laid over this world. Its map comes from a data file: name yours with `import`.
extends: builtin:BASE
scripts: [quest.rhai]

# The story's state. Scripts see it as `vars.blessing`.
vars:
  blessing: 5

# A hook is Rhai. This one runs after any `on_start` of the base.
on_start: bless()
