# `talk` offers the topics that have a `prompt`. `ask … about` reaches those without one too.
title: The Password
player: {name: Spy, at: gate}

locations:
  gate:
    name: The Gate
    description: It has been a long night, and the sentry has had nobody to talk to.

characters:
  sentry:
    name: sentry
    at: gate
    greeting: '"Halt! Password?"'
    topics:
      job:
        prompt: Ask how he likes the work.
        reply: '"It''s the remembering. That''s why they let me use the dog''s name."'
        once: true
      dog:
        prompt: Ask after his dog.
        if: me.discussed("job")
        reply: '"Biscuit? She''s grand, thanks for asking."'
      biscuit:
        prompt: Give the password.
        if: me.discussed("dog")
        reply: '"Pass, friend. Funny, that''s my dog''s name."'
        run: win()
      weather:
        aliases: [rain, night]
        reply: '"I''m not at liberty to say."'
