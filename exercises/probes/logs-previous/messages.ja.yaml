"`crashed-on.txt` names the order that `billing` was processing when it crashed":
  "`crashed-on.txt`に、`billing`がクラッシュ時に処理していた注文が書かれている"
"Order":
  "注文"
"That order is in the log of the container that is running now. The container before it crashed.":
  "その注文は、現在動いているコンテナのログにあるものです。クラッシュしたのは、1つ前のコンテナです。"
"The answer includes an order that was charged successfully. Give only the order that caused the crash.":
  "答えに、正常に課金された注文が含まれています。クラッシュの原因になった注文だけを書いてください。"
"`upstream.txt` names the upstream that the proxy cannot reach":
  "`upstream.txt`に、プロキシが接続できないアップストリームが書かれている"
"Upstream":
  "アップストリーム"
"Give one name or one line. Without `-c`, kubectl shows the log of the Pod's default container.":
  "名前を1つ、またはログを1行だけ書いてください。`-c`を付けないと、kubectlはPodのデフォルトのコンテナのログを表示します。"
"`last-row.txt` names the last row that was imported":
  "`last-row.txt`に、最後にインポートされた行が書かれている"
"Row":
  "行"
"Give one id or one line, from the end of the log of container `rows`.":
  "コンテナ`rows`のログの末尾から、IDを1つ、またはログを1行だけ書いてください。"
"`pool.txt` names the pool that is exhausted now":
  "`pool.txt`に、現在枯渇しているプールが書かれている"
"Pool":
  "プール"
"Give one full name or one line. Other pools were exhausted earlier, and have recovered.":
  "完全な名前を1つ、またはログを1行だけ書いてください。ほかのプールは以前に枯渇したもので、すでに回復しています。"
"`licence.txt` holds the proxy's licence key":
  "`licence.txt`に、プロキシのライセンスキーが書かれている"
"Licence key":
  "ライセンスキー"
"Give only the key. Each container of a Pod has its own file system.":
  "キーだけを書いてください。同じPodでも、ファイルシステムはコンテナごとに別々です。"
"`build.txt` holds the build id from inside `vault`":
  "`build.txt`に、`vault`の中にあるビルドIDが書かれている"
"Build id":
  "ビルドID"
"Give only the content of `/data/build-id`.":
  "`/data/build-id`の内容だけを書いてください。"
"Pod `vault` was not deleted, and still runs its image with no shell":
  "Pod `vault`が削除されておらず、シェルのないイメージのまま動いている"
