"Service `orders` answers from its own Pods":
  "Service `orders`が自身のPodから応答する"
"The reply came from Pod `{found}`, which belongs to another Deployment.":
  "応答したのはPod `{found}`で、別のDeploymentのものです。"
"`search-indexer` keeps running, and Deployment `search` is unchanged":
  "`search-indexer`が動き続けていて、Deployment `search`が変更されていない"
"Service `search` answers every time, from its own Pods":
  "Service `search`が毎回、自身のPodから応答する"
"The selector `{found}` does not select the Pods that Deployment `search` creates later.":
  "セレクター`{found}`では、Deployment `search`が今後作るPodを選択できません。"
"`profile` still has an address for the session store":
  "`profile`に、セッションストアのアドレスが引き続き設定されている"
"The variable `DEPENDENCY_URL` is not set. The application needs it to reach the session store.":
  "変数`DEPENDENCY_URL`が設定されていません。アプリケーションがセッションストアに接続するために必要です。"
"`{found}` is the address of one Pod, and stops working when that Pod is replaced.":
  "`{found}`は特定のPodのアドレスなので、そのPodが置き換えられると使えなくなります。"
"Its Pods are Ready":
  "PodがReadyである"
"Service `profile` answers from its own Pods, which use the session store":
  "Service `profile`が自身のPodから応答し、そのPodがセッションストアを使っている"
"`DEPENDENCY_URL` does not lead to the session store. The reply from that address is `{found}`.":
  "`DEPENDENCY_URL`がセッションストアを指していません。そのアドレスからの応答は`{found}`です。"
"Its readiness probe fails when the session store cannot be reached":
  "セッションストアに接続できないとき、Readiness Probeが失敗する"
"In that copy, the application could not reach the session store.":
  "そのコピーでは、アプリケーションがセッションストアに接続できない状態でした。"
"The Service has no selector, so it does not find Pods that are created later.":
  "Serviceにセレクターがないため、後から作られるPodを見つけられません。"
"The Service selects by `pod-template-hash`, so it does not find the Pods of the next rollout.":
  "Serviceが`pod-template-hash`で選択しているため、次のロールアウトのPodを見つけられません。"
"Service `search` still has an endpoint that belongs to another Deployment, so some clients are refused.":
  "Service `search`には別のDeploymentのエンドポイントがまだあるため、一部のクライアントは接続を拒否されます。"
