# A cover, a picture and a style sheet, for `questline publish examples/web-page -o index.html`.
title: Moonrise
author: The Questline project
version: "1"
cover: moon.svg
style: night.css
player: {at: roof}
win: player.has("moon")

locations:
  roof:
    name: The Roof
    description: The slates are wet. Somebody has left a bucket of rain up here.

items:
  bucket: {kind: scenery, name: bucket, container: true, at: roof}
  moon:
    name: reflection of the moon
    description: It is just the size of a plate.
    # Shown when the thing is examined. A location's is shown with its description.
    picture: moon.svg
    at: bucket
