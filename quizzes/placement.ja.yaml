# translates: 74f29ac6
format: 1
course: basics
title: レベル判定テスト
competencies: [workloads]
questions:
  - id: expose
    kind: command
    skips: [basics]
    prompt: >-
      現在のNamespaceにあるDeployment `cart`のPodは、ポート9000で待ち受けています。`kubectl expose`を使って、これらのPod用に`cart-web`という名前のClusterIP Serviceを作成してください。クライアントはポート80で接続します。
    commands:
      - kubectl expose deployment cart --name=cart-web --port=80 --target-port=9000
      - kubectl expose deployment cart --name=cart-web --port=80 --target-port=9000 --type=ClusterIP
      - kubectl expose deployment cart --name=cart-web --port=80 --target-port=9000 --protocol=TCP
      - kubectl expose deployment cart --name=cart-web --port=80 --target-port=9000 --type=ClusterIP --protocol=TCP
    explanation: >-
      コマンドは`kubectl expose deployment cart --name=cart-web --port=80 --target-port=9000`です。クライアントは`--port`に接続し、Podは`--target-port`で待ち受けます。

  - id: everyday-commands
    kind: several
    skips: [basics]
    prompt: 次のうち、正しいものはどれですか。
    options:
      - text: "`kubectl get pods -l app=web,env=test`は、両方のラベルを持つPodだけを表示する。"
        correct: true
      - text: "`kubectl explain pod.spec`は、クラスターにPodがなくてもフィールドを表示する。"
        correct: true
      - text: Deploymentに`kubectl set image`を実行すると、そのPodの名前は新しくなる。
        correct: true
      - text: "`kubectl run`に`--dry-run=client -o yaml`を付けると、Podが作成され、そのマニフェストが出力される。"
        why: マニフェストが出力されるだけです。
      - text: "`kubectl logs web`は、その名前のPodが1つだけなら、どのNamespaceにあってもPod `web`を見つける。"
        why: "`-n`がなければ、kubectlは現在のNamespaceしか見ません。"
    explanation: >-
      セレクターのカンマは「かつ」の意味です。`explain`が説明するのは、個々のオブジェクトではなく種類です。Deploymentは、テンプレートが変わるとPodを置き換えます。

  - id: job-under-quota
    kind: number
    skips: [workloads, quotas]
    prompt: >-
      空のNamespaceに、`requests.cpu: 1`のResourceQuotaと、CPUの`defaultRequest`が`300m`のLimitRangeがあります。ここに、`completions: 10`、`parallelism: 5`のJobを作成します。コンテナは1つで、リソースは指定していません。各Podは7分間動いて成功します。Pod間の遅延をすべて無視すると、Jobは何分後に完了しますか。
    answer: 28
    unit: 分
    explanation: >-
      LimitRangeによって各Podのリクエストは300mになるので、クォータ内で同時に動かせるのは3つです。完了したPodはクォータに数えられません。10回の完了には、7分の実行が4巡必要です。

  - id: sidecar-and-logs
    kind: several
    skips: [logs, multi-container]
    prompt: >-
      あるPodの`initContainers`には、`restartPolicy: Always`の`proxy`と、`migrate`がこの順にあります。コンテナ`app`は3回クラッシュし、現在は動いています。正しいものはどれですか。
    options:
      - text: "`migrate`の実行中、`proxy`は動いていた。"
        correct: true
      - text: "`kubectl logs`に`-c migrate`を付けると、今でも`migrate`の出力が表示される。"
        correct: true
      - text: "`app`が再起動するたびに、その前に`migrate`が再実行された。"
        why: 1つのコンテナが再起動しても、Initコンテナは再実行されません。
      - text: "`kubectl logs`に`-c app --previous`を付けると、3回のクラッシュがすべて表示される。"
        why: 表示されるのは、現在の1つ前の実行分だけです。
      - text: "`kubectl logs`に`-c app`を付けると、`app`がファイル`/var/log/app.log`に書いた内容も表示される。"
        why: コンテナのログに入るのは、標準出力と標準エラー出力だけです。
    explanation: >-
      `restartPolicy: Always`のInitコンテナはサイドカーで、順番が来ると起動し、そのまま動き続けます。ログはコンテナの実行ごとに分かれていて、コンテナの終了後も読めます。

  - id: changed-settings
    kind: several
    skips: [configmaps, secrets]
    prompt: 実行中のPodが、ConfigMapとSecretを使っています。正しいものはどれですか。
    options:
      - text: ConfigMapをディレクトリとしてマウントしている場合、変更した値は再起動なしでファイルに反映される。
        correct: true
      - text: Secretの`stringData`に書いた値は、base64でエンコードされて`data`に保存される。
        correct: true
      - text: ConfigMapのキーを`subPath`でマウントしている場合、変更した値は再起動なしでファイルに反映される。
        why: "`subPath`でマウントしたファイルは更新されません。"
      - text: "`envFrom`から来る変数には、変更した値が数分以内に反映される。"
        why: 環境変数が設定されるのは、コンテナの起動時だけです。
      - text: "`secretKeyRef`から来る変数を読むとき、プログラムはbase64をデコードする必要がある。"
        why: コンテナには、デコード済みの値が渡されます。
    explanation: >-
      変更が反映されるのは、マウントしたディレクトリ内のファイルだけです。base64はAPIがSecretの値を保持する形式で、コンテナがその形式を目にすることはありません。

  - id: writable-folders
    kind: several
    skips: [volumes, security-contexts]
    prompt: >-
      あるPodには`runAsUser: 1000`と`fsGroup: 2000`が、そのコンテナには`runAsUser: 3000`と`readOnlyRootFilesystem: true`が設定されています。コンテナは、`/cache`に`emptyDir`を、`/data`に`ReadWriteOnce`のPVCをマウントしています。正しいものはどれですか。
    options:
      - text: プログラムは`/cache`にファイルを作成できる。
        correct: true
      - text: "`/cache`の新しいファイルは、ユーザー3000、グループ2000の所有になる。"
        correct: true
      - text: 同じノード上の別のPodも、このPVCを同時にマウントできる。
        correct: true
      - text: コンテナがクラッシュして再起動すると、`/cache`のファイルは失われる。
        why: "`emptyDir`は、Podが存在するかぎり残ります。"
      - text: プログラムは`/tmp`にファイルを作成できる。
        why: ボリュームをマウントしないかぎり、`/tmp`は読み取り専用のルートファイルシステムの一部です。
    explanation: >-
      コンテナの`runAsUser`はPodの設定より優先され、`fsGroup`はボリュームのグループを設定します。ルートが読み取り専用でも、ボリュームには影響しません。`ReadWriteOnce`は、ボリュームを1つのPodではなく1つのノードに限定します。

  - id: autoscaler
    kind: number
    skips: [resources, monitoring]
    prompt: >-
      あるDeploymentにPodが4つあります。コンテナは1つで、`limits: {cpu: 0.5}`があり、`requests`はありません。`kubectl top pods`では、どのPodも`400m`です。ここで、`--min=2 --max=20 --cpu=30%`を付けて`kubectl autoscale`を実行します。全体の負荷が変わらないとすると、オートスケーラーはレプリカ数を最終的にいくつにしますか。
    answer: 11
    explanation: >-
      リミットがありリクエストがないコンテナには、リミットと同じリクエスト（ここでは500m）が設定されます。目標はリクエストの30%なので、Podあたり150mです。合計1600mには10.7個のPodが必要で、切り上げて11になります。

  - id: unready-pod
    kind: several
    skips: [probes, services]
    prompt: >-
      Namespace `shop`のService `web`は、タイプが`NodePort`で、`port: 80`、`targetPort: 8080`です。3つあるPodの1つでReadiness Probeが失敗し始めましたが、Liveness Probeは成功しています。正しいものはどれですか。
    options:
      - text: そのPodにはService経由の新しい接続が届かなくなり、コンテナは動き続ける。
        correct: true
      - text: 別のNamespaceのPodは、`web.shop:80`で残りの2つのPodに接続できる。
        correct: true
      - text: "`failureThreshold`回失敗すると、コンテナが再起動される。"
        why: コンテナを再起動させるのは、Liveness ProbeとStartup Probeだけです。
      - text: PodにStartup Probeがあれば、それが再び実行され始める。
        why: Startup Probeは、コンテナの起動後、最初に成功するまでしか実行されません。
      - text: クラスター外のクライアントは、任意のノードのポート8080に接続できる。
        why: "`nodePort`を使う必要があります。デフォルトの範囲は30000〜32767です。"
    explanation: >-
      Readyかどうかで決まるのは、ServiceがそのPodを使うかどうかだけです。NodePortのServiceにもクラスターIPとDNS名があり、そこでは`port`で応答します。

  - id: stuck-releases
    kind: number
    skips: [rolling-updates, strategies]
    prompt: >-
      1つのServiceが、3つのDeploymentのReadyなPodを選んでいます。`stable`は18レプリカで、戦略はデフォルトです。`legacy`は5レプリカで、戦略は`Recreate`です。`canary`は2レプリカです。`stable`と`legacy`に、Podが決してReadyにならないイメージを設定しました。両方のロールアウトが止まったとき、新しい接続の何パーセントが`canary`に届きますか。
    answer: 12.5
    tolerance: 0.5
    unit: "%"
    explanation: >-
      `maxUnavailable`のデフォルトは25%（切り捨て）なので、`stable`のPodは4つ減って14個残ります。`Recreate`は、`legacy`の古いPodを先にすべて削除します。Serviceは16個のReadyなPodに接続を振り分け、そのうち2つがカナリアです。

  - id: image-with-no-shell
    kind: several
    skips: [images, debugging]
    prompt: >-
      あるDockerfileの最後のステージは`FROM scratch`です。ビルドステージから`/server`だけをコピーし、`ENTRYPOINT ["/server"]`と`CMD ["--port=80"]`を指定しています。実行中のPodが、このイメージを`args: ["--verbose"]`で使っています。正しいものはどれですか。
    options:
      - text: コンテナは、`--port=80`なしで`/server --verbose`を実行する。
        correct: true
      - text: "`kubectl debug`に`--image=busybox`と`--target`を付けると、再起動せずにサーバーのプロセスを確認できる。"
        correct: true
      - text: ビルドステージにシェルがあったので、`kubectl exec`でコンテナのシェルを開ける。
        why: イメージに含まれるのは、最後のステージのレイヤーだけです。
      - text: デバッグ用コンテナは、後から`kubectl edit`でPodから取り除ける。
        why: エフェメラルコンテナは、Podを削除するまでPodのspecに残ります。
      - text: イメージにないプログラムを`command`に指定すると、Podのステータスは`ImagePullBackOff`になる。
        why: プルは成功します。コンテナが起動に失敗し、その後`CrashLoopBackOff`になります。
    explanation: >-
      `args`は`CMD`を、`command`は`ENTRYPOINT`を置き換えます。シェルのないイメージには、`kubectl debug`でツール入りのエフェメラルコンテナを追加します。

  - id: request-from-a-pod
    kind: several
    skips: [service-accounts, auth-admission]
    prompt: >-
      Namespace `ci`のPodが、ServiceAccount `deployer`として動いています。Namespace `shop`のRoleBindingが、Podの`create`を許可するClusterRoleをこのアカウントに与えています。アカウントには、ほかのバインディングはありません。正しいものはどれですか。
    options:
      - text: APIサーバーは、このPodのリクエストを`system:serviceaccount:ci:deployer`からのものとして認識する。
        correct: true
      - text: このアカウントが`shop`に作成するPodでも、アドミッションプラグインに拒否されることがある。
        correct: true
      - text: ロールがClusterRoleなので、このアカウントはすべてのNamespaceでPodを作成できる。
        why: RoleBindingが権限を与えるのは、自身のNamespaceの中だけです。
      - text: Podがトークンを持つのは、このアカウント用のSecretを誰かが作成した場合だけである。
        why: kubeletは、Secretを使わずに有効期間の短いトークンをマウントします。
      - text: "`serviceAccountName`を編集すれば、実行中のPodのアカウントを変更できる。"
        why: このフィールドは変更できません。Podを作り直す必要があります。
    explanation: >-
      Podは、マウントされたトークンによって、そのアカウントとして認証されます。次にRBACがバインディングのNamespace内でリクエストを認可し、その両方の後にアドミッションのチェックが行われます。

  - id: ingress-and-policy
    kind: several
    skips: [ingress, network-policies]
    prompt: >-
      あるIngressが、`pathType: Prefix`のパス`/api`をService `api`のポート80に送ります。このServiceの`targetPort`は8080です。Ingressコントローラーは、別のNamespaceで動いています。NetworkPolicyが`api`のPodへの受信トラフィックをすべて拒否しているので、コントローラーを通すために2つ目のポリシーを追加します。正しいものはどれですか。
    options:
      - text: 2つ目のポリシーで許可するのは、ポート80ではなくポート8080である。
        correct: true
      - text: "`/api/users`へのリクエストは、パスが変わらないままPodに届く。"
        correct: true
      - text: "`/apis`へのリクエストも、Ingressのルールに一致する。"
        why: "`Prefix`は、スラッシュで区切られた要素の単位でパスを比較します。"
      - text: "`from`には、コントローラーのラベルを指定した`podSelector`があれば十分である。"
        why: "`namespaceSelector`がないと、ポリシーと同じNamespaceのPodしか選ばれません。"
      - text: 拒否が優先されるので、1つ目のポリシーを削除する必要がある。
        why: ポリシーは、許可するトラフィックを追加するだけです。接続を許可するポリシーが1つあれば十分です。
    explanation: >-
      ポリシーはPod自身のポートに適用され、Podを選ぶすべてのポリシーの許可が合算されます。リライトを設定しないかぎり、Ingressは一致したプレフィックスを取り除きません。

  - id: helm-and-kustomize
    kind: several
    skips: [helm, kustomize]
    prompt: あるアプリケーションはHelmで、別のアプリケーションはKustomizeでインストールされています。正しいものはどれですか。
    options:
      - text: "`--set`フラグを1つだけ付け、ほかのフラグなしで`helm upgrade`を実行すると、インストール時に設定した値は失われる。"
        correct: true
      - text: "`configMapGenerator`の値を変更して適用すると、それを使うDeploymentのPodが置き換えられる。"
        correct: true
      - text: リビジョン3からリビジョン2に`helm rollback`すると、`helm list`にはリビジョン2と表示される。
        why: ロールバックすると、古い内容を持つ新しいリビジョン（ここでは4）が作られます。
      - text: "`kubectl apply -k`は、`resources`から外したオブジェクトを削除する。"
        why: Kustomizeは適用したものを記録しないので、オブジェクトは残ります。
      - text: オーバーレイに`kubectl kustomize`を実行すると、そのパッチがベースのファイルに書き込まれる。
        why: 結果を出力するだけで、ファイルは変更しません。
    explanation: >-
      新しい値を指定したアップグレードは、`--reuse-values`を付けないかぎり、チャートのデフォルト値から始まります。生成されたConfigMapの名前には内容のハッシュが含まれるので、値を変えるとPodテンプレートも変わります。

  - id: api-versions
    kind: several
    skips: [crds, deprecations]
    prompt: >-
      あるCustomResourceDefinitionは、グループが`mail.example.com`、種類が`Mailbox`、複数形が`mailboxes`です。`v1`のほか、非推奨とされた`v1beta1`も提供しています。正しいものはどれですか。
    options:
      - text: この定義の名前は、`mailboxes.mail.example.com`でなければならない。
        correct: true
      - text: "`v1beta1`のマニフェストの適用は、警告付きで成功する。"
        correct: true
      - text: "`v1beta1`が提供されなくなると、そのマニフェストの適用は「no matches for kind」で失敗する。"
        correct: true
      - text: "`v1beta1`で作成したMailboxは、`v1`で問い合わせると表示されない。"
        why: 提供されているどのバージョンでも、同じオブジェクトが表示されます。
      - text: 対応するオペレーターが動くまで、APIサーバーはMailboxの作成を拒否する。
        why: オブジェクトの保存には定義だけで十分です。オペレーターがなければ、それを処理するものがないだけです。
    explanation: >-
      定義の名前は、複数形とグループをつなげたものです。非推奨のバージョンはまだ使えますが、削除されたバージョンは使えません。バージョンとは、同じオブジェクトを読み書きするための異なる形式です。
