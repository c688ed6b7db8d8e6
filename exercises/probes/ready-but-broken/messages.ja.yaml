"Service `orders` answers from its own pods":
  "Service `orders`が自身のPodから応答する"
"`search-indexer` keeps running":
  "`search-indexer`が動き続けている"
"Service `search` answers every time, from its own pods":
  "Service `search`が毎回、自身のPodから応答する"
"`profile` still uses a session store":
  "`profile`が引き続きセッションストアを使っている"
"The application needs a DEPENDENCY_URL that leads to the session store.":
  "アプリケーションには、セッションストアを指すDEPENDENCY_URLが必要です。"
"Its pods are Ready":
  "PodがReadyである"
"Service `profile` answers from its own pods":
  "Service `profile`が自身のPodから応答する"
"Its readiness probe fails when the session store cannot be reached":
  "セッションストアに接続できないとき、Readiness Probeが失敗する"
