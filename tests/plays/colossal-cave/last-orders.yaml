# A start one turn before closing time.
extends: inside.yaml
vars: {treasures_unfound: 0, turns_to_closing: 1}
