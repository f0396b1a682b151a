name: The lists
map: lists
grid: hexes
size: [14, 9]
walls:
  - [[0.75, 0.75], [13.25, 0.75], [13.25, 8.25], [0.75, 8.25], [0.75, 0.75]]
tokens:
  - { actor: Brannoc, at: [7, 3] }
  - { actor: Isolde, at: [6, 6] }
  - { actor: Man in plate, at: [7, 4] }
  - { actor: Wrestler, at: [6, 4], side: friendly }
  - { actor: Wolf, at: [7, 6] }
