instances:
  - {family: pisinger, tasks: [4, 5], count: 2, seed: 3, set: {class: weak}}
  - {family: pipelines, tasks: 6, objective: response}
solvers: greedy, list
best: [best.csv]
plans: {theirs: plans}
seeds: 2
time: 1s
