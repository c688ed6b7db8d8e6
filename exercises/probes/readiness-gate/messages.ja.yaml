"The readiness probe requests `/readyz` on port 8080":
  "Readiness Probeがポート8080の`/readyz`に問い合わせている"
"The probe sets `host`, so the kubelet does not send it to the Pod's own address. Remove that field.":
  "Probeに`host`が設定されているため、kubeletはPod自身のアドレスに送りません。このフィールドを削除してください。"
"It detects a fault within 10 seconds":
  "10秒以内に障害を検知する"
"This probe can take {found} s to detect a fault, and the limit is 10 s. A field that you do not set has its default value.":
  "このProbeは障害の検知に最大{found}秒かかりますが、上限は10秒です。省略したフィールドにはデフォルト値が使われます。"
"The liveness probe requests `/healthz` on port 8080":
  "Liveness Probeがポート8080の`/healthz`に問い合わせている"
"`catalog` still has 3 replicas":
  "`catalog`のレプリカ数の指定が3のままである"
"The Service has two ready endpoints, and one that is not ready":
  "Serviceに、Readyなエンドポイントが2つ、Readyでないものが1つある"
"Ready endpoints of Service catalog: {found}. The task asks for 2 of the 3.":
  "Service catalogのReadyなエンドポイントは{found}個です。求められているのは、3個のうち2個です。"
"Endpoints of Service catalog that are not ready: {found}. The task asks for 1.":
  "Service catalogのReadyでないエンドポイントは{found}個です。求められているのは1個です。"
"The Pod that is not Ready is reloading, and has not been restarted":
  "ReadyでないPodが再読み込み中で、再起動されていない"
"The Pod that is not Ready has been restarted. Delete it, and put its replacement into the reloading state.":
  "ReadyでないPodは再起動されています。このPodを削除し、代わりに作られるPodを再読み込み中の状態にしてください。"
"The Pod that is not Ready answers `/healthz` and `/readyz` with `{found}`. In the reloading state it answers `200 503`. Look with: `kubectl -n ckad-obs get pods -o wide`":
  "ReadyでないPodは、`/healthz`と`/readyz`に`{found}`を返します。再読み込み中の状態なら`200 503`を返します。確認用のコマンド: `kubectl -n ckad-obs get pods -o wide`"
"`unready.txt` holds an IP address":
  "`unready.txt`にIPアドレスが書かれている"
"Address":
  "アドレス"
"It holds only the address that is marked as not ready":
  "Readyでないとマークされたアドレスだけが書かれている"
"Write only the IP address whose endpoint has `ready: false`.":
  "エンドポイントが`ready: false`になっているIPアドレスだけを書いてください。"
"unready.txt holds `{found}`, which is not an IP address. Look with: `kubectl -n ckad-obs get endpointslices -o yaml`":
  "unready.txtの内容は`{found}`で、IPアドレスではありません。確認用のコマンド: `kubectl -n ckad-obs get endpointslices -o yaml`"
