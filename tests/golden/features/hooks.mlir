t.say(go, please)
"t.say"() <{words = ["please", "no word"]}> : () -> ()
