"Readiness asks `/readyz` on port 8080":
  "Readiness Probeがポート8080の`/readyz`に問い合わせている"
"It acts within 10 seconds":
  "10秒以内に反応する"
"This probe can take {found} s to act. A field that you leave out has its default.":
  "このProbeは、反応するまでに最大{found}秒かかります。省略したフィールドにはデフォルト値が使われます。"
"Liveness asks `/healthz` on port 8080":
  "Liveness Probeがポート8080の`/healthz`に問い合わせている"
"`catalog` still asks for 3 replicas":
  "`catalog`のレプリカ数の指定が3のままである"
"The Service has two ready endpoints, and one that is not":
  "Serviceに、Readyなエンドポイントが2つ、Readyでないものが1つある"
"Ready endpoints of Service catalog: {found}. The task asks for 2 of the 3.":
  "Service catalogのReadyなエンドポイントは{found}個です。求められているのは、3個のうち2個です。"
"Endpoints of Service catalog that are not ready: {found}. The third pod should still be there.":
  "Service catalogのReadyでないエンドポイントは{found}個です。3つ目のPodも残っている必要があります。"
"The unready pod is reloading, and has not been restarted":
  "ReadyでないPodが再読み込み中で、再起動されていない"
"`unready.txt` holds its address":
  "`unready.txt`に、そのPodのアドレスが書かれている"
"Address":
  "アドレス"
"That is the address which is marked as not ready":
  "そのアドレスが、Readyでないとマークされたものと一致する"
"unready.txt should hold one address: the one whose endpoint has `ready: false`.":
  "unready.txtには、エンドポイントが`ready: false`になっているアドレスを1つだけ書いてください。"
"Pod {1} is not Ready, but it is not in its reloading state either.":
  "Pod {1}はReadyではありませんが、再読み込み中の状態でもありません。"
"Pod {1} has been restarted. Delete it, and make its replacement unready without a restart.":
  "Pod {1}は再起動されています。このPodを削除し、代わりに作られるPodを、再起動させずにReadyでない状態にしてください。"
