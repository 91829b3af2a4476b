# For nodes that are scraped as the job "rumpus". Each runbook is a section of docs/operations.md.
groups:
  - name: rumpus
    rules:
      - alert: RumpusNoNodes
        expr: absent(up{job="rumpus"} == 1)
        for: 1m
        labels: { severity: page }
        annotations:
          summary: No node answers Prometheus.
          runbook: docs/operations.md#a-lost-node

      - alert: RumpusNodeDown
        expr: up{job="rumpus"} == 0
        for: 2m
        labels: { severity: ticket }
        annotations:
          summary: "{{ $labels.instance }} does not answer Prometheus."
          runbook: docs/operations.md#a-lost-node

      - alert: RumpusRoomsTakenOver
        expr: sum(increase(rumpus_takeovers_total[10m])) > 0
        labels: { severity: ticket }
        annotations:
          summary: A node lost its lease, and others took its rooms.
          runbook: docs/operations.md#a-lost-node

      - alert: RumpusRoomsPaused
        expr: rumpus_rooms_paused > 0
        for: 1m
        labels: { severity: page }
        annotations:
          summary: "{{ $value }} rooms are paused on {{ $labels.instance }}."
          runbook: docs/operations.md#a-database-outage

      - alert: RumpusCommitsFailing
        expr: rate(rumpus_commit_failures_total[1m]) > 0
        for: 2m
        labels: { severity: page }
        annotations:
          summary: "{{ $labels.instance }} cannot commit."
          runbook: docs/operations.md#a-database-outage

      - alert: RumpusCommitsSlow
        expr: histogram_quantile(0.99, rate(rumpus_commit_duration_seconds_bucket[5m])) > 0.25
        for: 10m
        labels: { severity: ticket }
        annotations:
          summary: One commit in 100 takes over 250 ms on {{ $labels.instance }}.
          runbook: docs/operations.md#a-slow-server

      - alert: RumpusWritesBackingUp
        expr: rumpus_writes_waiting > 5000
        for: 2m
        labels: { severity: page }
        annotations:
          summary: "{{ $value }} writes await a commit on {{ $labels.instance }}."
          runbook: docs/operations.md#a-slow-server

      - alert: RumpusFilesRunningOut
        expr: process_open_fds{job="rumpus"} / process_max_fds > 0.8
        for: 5m
        labels: { severity: ticket }
        annotations:
          summary: "{{ $labels.instance }} is near its limit on open files."
          runbook: docs/operations.md#a-slow-server

      - alert: RumpusRoomQuarantined
        expr: max(rumpus_rooms_quarantined) > 0
        labels: { severity: ticket }
        annotations:
          summary: "{{ $value }} rooms wait for an operator."
          runbook: docs/operations.md#a-stuck-room

      - alert: RumpusRoomsFaulting
        expr: sum(increase(rumpus_room_restarts_total{cause="fault"}[10m])) > 20
        labels: { severity: page }
        annotations:
          summary: More than one room is faulting.
          runbook: docs/operations.md#a-stuck-room

      - alert: RumpusRelayDown
        expr: rumpus_relay_up == 0
        for: 1m
        labels: { severity: page }
        annotations:
          summary: "{{ $labels.instance }} cannot reach the other nodes through Redis."
          runbook: docs/operations.md#a-redis-outage

      - alert: RumpusRelayLosingMessages
        expr: rate(rumpus_relay_gaps_total[5m]) > 0
        for: 15m
        labels: { severity: ticket }
        annotations:
          summary: "{{ $labels.instance }} keeps missing relayed messages."
          runbook: docs/operations.md#a-redis-outage

      - alert: RumpusLeftDraining
        expr: rumpus_draining == 1
        for: 30m
        labels: { severity: ticket }
        annotations:
          summary: "{{ $labels.instance }} has been draining for half an hour."
          runbook: docs/operations.md#a-deploy
