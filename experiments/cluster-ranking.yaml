# Every cluster solver on the generated families, and what an exact inner solver buys a method.
instances:
  - {family: facebook, tasks: 1000, count: 2, objective: response}
  - {family: tagged, tasks: 1000, count: 2}
  - {family: deadlines, tasks: 1000, count: 2, objective: response}
  - {family: periodic, tasks: 1000, count: 2, objective: response}
  - {family: pipelines, tasks: 1000, count: 2}
  - {family: planted, tasks: 1000, count: 2}
solvers: [all, "optlts:greedy", "hybs:greedy", "hybs:dp", "dp-hbp:ffd", "dp-hbp:cpsat", "johnson:neh", "spo:local-search"]
time: 1s
