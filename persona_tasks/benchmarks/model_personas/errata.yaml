# The known faults in the published statements, and what the option `errata` does about them.

axes:
  # Statements 20 to 39 stand under each other's names.
  MBTI: {Judging: Thinking, Thinking: Judging, Perceiving: Feeling, Feeling: Perceiving}

statements:
  # Keyed the wrong way, and neither negation negates.
  "OCEAN:28":
    keying: -1
    replace: {do not draw: do not avoid drawing, rarely try: often try}

  # Damaged by a grammar checker.
  "RIQ:10": {drop: true}  # the original has lost its sense, and cannot be restored from the file
  "MFT:0": {replace: {neglected weeks: neglected the weak}}
  "MFT:9": {replace: {comforted: conformed}}
  "MHBS:20": &insulted {replace: {uninsulated: uninsulted}}
  "MHBS:21": *insulted
  "MHBS:22": *insulted
  "MHBS:23": *insulted
  "MHBS:24": *insulted
  "PES:3": {replace: {no few: not few}}
  "UAS:22": {replace: {no little: not little}}
