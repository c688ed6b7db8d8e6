service: checkout
stable: v1
canary: v2
stages:
  - {weight: 10, observeSeconds: 300, maxErrorPercent: 1, maxP95Milliseconds: 500}
  - {weight: 50, observeSeconds: 600, maxErrorPercent: 1, maxP95Milliseconds: 500}
rollback:
  to: v2
cleanup:
  deployment: checkout-v1
  afterSeconds: 0
