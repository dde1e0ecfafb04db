t.say(go)
