"`api` still asks for 3 replicas":
  "`api`のレプリカ数の指定が3のままである"
"PodDisruptionBudget `api-pdb` exists":
  "PodDisruptionBudget `api-pdb`が存在する"
"It covers the pods of `api`, and no others":
  "`api`のPodだけを対象にしている"
"The budget covers {found} pods, and `api` has 3. Compare its selector with the pods' labels.":
  "バジェットの対象のPodは{found}個ですが、`api`のPodは3個です。セレクターをPodのラベルと比べてください。"
"The budget also covers the pods of `reports`, so one of those could use up what is meant for `api`.":
  "`reports`のPodもバジェットの対象になっているため、`api`のための枠をそちらのPodが使い切るおそれがあります。"
"It lets exactly one pod go at a time":
  "同時に退避できるPodがちょうど1つである"
"The budget keeps {found} of the 3 pods up, which does not let exactly one go. Percentages round up.":
  "このバジェットは3個のPodのうち{found}個を維持するため、退避できる数がちょうど1つになりません。パーセント指定の端数は切り上げられます。"
"`worker-2` takes no new pods":
  "`worker-2`が新しいPodを受け入れない"
"Node worker-2 is not cordoned, so new pods can still be placed on it.":
  "ノードworker-2はcordonされていないため、まだ新しいPodが配置される可能性があります。"
"No pod is left on `worker-2`":
  "`worker-2`にPodが残っていない"
"Pods still on worker-2: {found}. A cordon keeps new pods away, and moves none.":
  "worker-2にPodが{found}個残っています。cordonは新しいPodの配置を止めるだけで、既存のPodは移動しません。"
"All of `api` is available":
  "`api`のすべてのレプリカが利用可能である"
