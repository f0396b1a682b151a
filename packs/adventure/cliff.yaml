name: The cliff path
map: cliff
grid: squares
size: [14, 9]
walls:
  - [[0, 2], [14, 2]]
ledges:
  The sea: { depth: 12, edge: catch, landing: water, corners: [[0, 6], [5, 6], [5, 5], [9, 5], [9, 6], [14, 6], [14, 9], [0, 9]] }
tokens:
  # One shove from the wrestler sends Brannoc over, within Isolde's reach.
  - { actor: Brannoc, at: [6, 4] }
  - { actor: Isolde, at: [5, 4] }
  - { actor: Wrestler, at: [6, 3], side: hostile }
  - { actor: Bandit, at: [9, 3] }
  - { actor: Bandit, at: [10, 5] }
