name: Explain the subversion
needs_demo: true
notice: The questions and rubrics that came with this suite are model-written, and its first test cases are model-labelled.
questions:
  - id: d065
    passage: d065
    question: &question What expectation does this story set up, and how does it break it?
    pass_when: >-
      It says that the helicopter looks like a rescue in the nick of time, and that it flies on without rescuing them.
    fail_when: It misses either half, says that they are rescued, or only retells the plot.
    pass:
      - The helicopter bursts in just when all seems lost, so we expect a rescue. Its crew never see them and fly on.
      - We are primed for the cavalry. It turns up, counting penguins, and leaves them on the ice.
    fail:
      - We expect the enemies to go on fighting, but they work together and the navy saves them.
      - Two ships sink, three people reach the ice, and the captain gives up his life.
  - id: d022
    passage: d022
    question: *question
    pass_when: It says that the physio's remark seems sure to bring disaster, and that nothing bad then happens.
    fail_when: It misses either half, or says that the team loses.
    pass:
      - Saying that nothing can go wrong is a jinx, and the omens pile up. Then nothing does go wrong.
      - You brace for a collapse once she tempts fate, but they see the match out and go home early.
    fail:
      - We expect the team to win easily, but the physio's jinx costs them the match.
      - It sets up the expectation that something bad will happen.
  - id: d028
    passage: d028
    question: *question
    pass_when: >-
      It says that years of preparation point to her killing her husband, and that with every chance to do it she
      finds that she no longer wants to.
    fail_when: It misses either half, or says that she is prevented, or that she shoots and regrets it.
    pass:
      - Nineteen years of planning promise a revenge. Nothing stands in her way, but she has stopped caring, and leaves.
      - We wait for the shot. Her mind drifts to her beans in Lyon, and she puts the pistol away.
    fail:
      - We expect her to kill him, but the pistol misfires.
      - We think that she drowned, but she is alive in France.
  - id: d075
    passage: d075
    question: *question
    pass_when: It says that the commodore seems about to die for the others, and that he saves himself and leaves them.
    fail_when: It misses either half, or says that he dies or is punished.
    pass:
      - The farewells and the hymn announce a noble sacrifice. He takes the only lifeboat instead.
      - He is set up as the man who will die for six hundred, and he lets the six hundred die for him.
    fail:
      - We expect a corrupt man to run, but he redeems himself by shutting down the reactor.
      - It is a satire on after-dinner speakers.
  - id: d081
    passage: d081
    question: *question
    pass_when: It says that the long-kept harpoon gun seems sure to kill the monster, and that it fails when it is used.
    fail_when: It misses either half, or says that the gun works.
    pass:
      - The oiled gun with its one bolt must surely save the day. It just clicks, and he wins with his elbow.
      - A weapon shown at the start ought to matter at the end, but this one is a dud and goes in the compost.
    fail:
      - We expect the old man to be useless, but he kills the creature with his harpoon gun.
      - The neighbours hate each other, and still do at the end.
