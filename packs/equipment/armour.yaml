Leather armour:
  icon: leather
  kg: 8
  impact: { protection: 3 }
  grit: { soak: 3 }
  ground: { stops: 2, gaps: 0, worth: 0 }

Light mail:
  icon: light-mail
  kg: 15
  impact: { protection: 6 }
  grit: { soak: 5 }
  ground: { stops: 4, gaps: 20, worth: 0 }

Heavy mail:
  icon: heavy-mail
  kg: 20
  impact: { protection: 8 }
  grit: { soak: 6 }
  ground: { stops: 5, gaps: 20, worth: 0 }

Full plate:
  icon: armour
  kg: 28
  impact: { protection: 12 }
  grit: { soak: 7 }
  ground: { stops: 7, gaps: 15, worth: 0 }

Buckler:
  icon: buckler
  kg: 1
  shield: true
  impact: { protection: 0 }
  grit: { soak: 0 }
  ground: { stops: 0, gaps: 0, worth: 5 }

Shield:
  icon: shield
  kg: 4
  shield: true
  impact: { protection: 0 }
  grit: { soak: 0 }
  ground: { stops: 0, gaps: 0, worth: 10 }
