"`crashed-on.txt` names the order that `billing` crashed on":
  "`crashed-on.txt`に、`billing`がクラッシュ時に処理していた注文が書かれている"
"Order":
  "注文"
"That order is in the log of the container that runs now. The crash happened to the one before it.":
  "その注文は、現在動いているコンテナのログにあるものです。クラッシュしたのは、1つ前のコンテナです。"
"`upstream.txt` names the upstream that the proxy cannot reach":
  "`upstream.txt`に、プロキシが接続できないアップストリームが書かれている"
"Without being told which container, kubectl shows the pod's default one.":
  "コンテナを指定しないと、kubectlはPodのデフォルトのコンテナのログを表示します。"
"Upstream":
  "アップストリーム"
"`last-row.txt` names the last row that was imported":
  "`last-row.txt`に、最後にインポートされた行が書かれている"
"Row":
  "行"
"`pool.txt` names the pool that is exhausted now":
  "`pool.txt`に、現在枯渇しているプールが書かれている"
"Give one name or one line. Other pools were exhausted earlier, and have recovered.":
  "名前を1つ、またはログを1行だけ書いてください。ほかのプールは以前に枯渇したもので、すでに回復しています。"
"Pool":
  "プール"
"`licence.txt` holds the proxy's licence key":
  "`licence.txt`に、プロキシのライセンスキーが書かれている"
"Each container of a pod has a file system of its own.":
  "同じPodでも、ファイルシステムはコンテナごとに別々です。"
"Licence key":
  "ライセンスキー"
"Pod `vault` still runs its image with no shell":
  "Pod `vault`がシェルのないイメージのまま動いている"
"`build.txt` holds the build id from inside `vault`":
  "`build.txt`に、`vault`の中にあるビルドIDが書かれている"
"Build id":
  "ビルドID"
