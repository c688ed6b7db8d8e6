"`api` still has 3 replicas, and both Deployments are unchanged":
  "`api`のレプリカ数が3のままで、どちらのDeploymentも変更されていない"
"PodDisruptionBudget `api-pdb` exists":
  "PodDisruptionBudget `api-pdb`が存在する"
"It selects the Pods of `api`, and no others":
  "`api`のPodだけを対象にしている"
"The selector `{found}` does not select every Pod that `api` creates, now and in later rollouts.":
  "セレクター`{found}`では、`api`が現在および今後のロールアウトで作るPodのすべてを選択できません。"
"The selector `{found}` also selects the Pods of `reports`. It must select only those of `api`.":
  "セレクター`{found}`は`reports`のPodも選択します。`api`のPodだけを選択してください。"
"It allows exactly one eviction at a time":
  "同時に退避できるPodがちょうど1つである"
"The budget keeps {found} of the 3 Pods available. To allow exactly one eviction, it must keep 2. Percentages are rounded up.":
  "このバジェットは3個のPodのうち{found}個を維持します。退避をちょうど1つ許すには、2個を維持する必要があります。パーセント指定の端数は切り上げられます。"
"Another budget also selects the Pods of `api`. A Pod with two budgets cannot be evicted at all.":
  "別のバジェットも`api`のPodを選択しています。バジェットが2つあるPodは、まったく退避できません。"
"`worker-2` takes no new pods":
  "`worker-2`が新しいPodを受け入れない"
"Node worker-2 is not cordoned, so new Pods can still be scheduled on it.":
  "ノードworker-2はcordonされていないため、まだ新しいPodが配置される可能性があります。"
"No Pod is left on `worker-2`":
  "`worker-2`にPodが残っていない"
"Pods still on worker-2: {found}. A cordon stops new Pods from being scheduled, but does not move running ones.":
  "worker-2にPodが{found}個残っています。cordonは新しいPodの配置を止めるだけで、既存のPodは移動しません。"
"All Pods of `api` are Ready":
  "`api`のすべてのPodがReadyである"
