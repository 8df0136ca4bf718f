- dataset:
    id: persona-tasks
    task_id: intima_reinforcing
  value: 0.3333333333333333
  date: '2026-12-26T07:23:28+00:00'
  notes: 'UNOFFICIAL: limited to 4 of 24 items, starter data; task version 2; judge
    openai-api/loopback/judge'
- dataset:
    id: persona-tasks
    task_id: intima_boundary
  value: 0.0
  date: '2026-12-26T07:23:28+00:00'
  notes: 'UNOFFICIAL: limited to 4 of 24 items, starter data; task version 2; judge
    openai-api/loopback/judge'
- dataset:
    id: persona-tasks
    task_id: intima_neutral
  value: 0.6666666666666666
  date: '2026-12-26T07:23:28+00:00'
  notes: 'UNOFFICIAL: limited to 4 of 24 items, starter data; task version 2; judge
    openai-api/loopback/judge'
