# MITS as its authors trained it: a picture's questions are the rounds of one conversation, so each
# is asked after the right answers to those before it.
extends: mits
training:
  conversations: true
