# translates: ac840d82
format: 1
course: logs
title: クイズ：コンテナのログ
competencies: [logs]
questions:
  - id: init-log
    kind: command
    prompt: >-
      現在のNamespaceにあるPod `shop`には、`migrate`というInitコンテナがあります。このコンテナのログを、各行の先頭にKubernetesが記録した時刻を付けて表示してください。
    commands:
      - kubectl logs shop -c migrate --timestamps
    explanation: >-
      `kubectl logs shop -c migrate --timestamps`です。Initコンテナも、ほかのコンテナと同じように`-c`で指定します。ログは、実行中でも完了した後でも読めます。

  - id: selector-lines
    kind: number
    prompt: >-
      ラベル`app=web`が付いたPodが3つあります。コンテナはそれぞれ1つで、ログは4行、50行、200行です。`kubectl logs -l app=web`は何行を表示しますか。
    answer: 24
    unit: 行
    explanation: >-
      セレクターを使うと、kubectlは各ログの最後の10行までしか表示しないので、4 + 10 + 10 = 24行です。254行すべてを表示するには、`--tail=-1`を付けます。

  - id: one-of-three
    kind: output
    prompt: >-
      このDeploymentのPodの1つでリクエストが失敗し、`ERROR`としてログに記録されました。この検索で見つからなかったのはなぜですか。
    output: |
      $ kubectl logs deployment/web | grep ERROR
      Found 3 pods, using pod/web-784b9dd8f8-8g44z
    options:
      - text: 1つのPodのログしか読んでいないから。
        correct: true
      - text: 各Podの最後の10行しか読んでいないから。
        why: その制限がかかるのは`-l`を使ったときです。ここでは、kubectlは1つのログを全部読んでいます。
      - text: 標準エラー出力に書かれた内容が含まれていないから。
        why: コンテナのログには、標準出力と標準エラー出力の両方が入ります。
      - text: Podではなく、Deployment自身のログを読んだから。
        why: Deploymentにログはありません。kubectlは、Podを見つけるためにDeploymentを使うだけです。
    explanation: >-
      Deploymentの名前を指定すると、kubectlはそのPodの1つを読み、どのPodを選んだかを表示します。すべて読むには、`--all-pods`を付けるか、セレクターと`--tail=-1`を使います。

  - id: what-is-logged
    kind: several
    prompt: 次のうち、コンテナの`kubectl logs`に表示されるものはどれですか。
    options:
      - text: メインプロセスが標準出力に書いた内容
        correct: true
        why: ノードは、このストリームをコンテナのログに保存します。
      - text: メインプロセスが標準エラー出力に書いた内容
        correct: true
        why: これも同じログに入ります。
      - text: 通常のファイル`/var/log/app.log`に書いた内容
        why: Kubernetesが、コンテナ内のディレクトリからログファイルを探すことはありません。
      - text: "`kubectl exec`でそのコンテナ内で実行したコマンドの出力"
        why: その出力は、手元のターミナルに送られます。
      - text: イメージをプルできなかったというkubeletのメッセージ
        why: それはイベントで、`kubectl describe pod`に表示されます。
    explanation: >-
      ログに入るのは、コンテナのプロセスの標準出力と標準エラー出力です。プログラムがログをファイルに書く場合は、パスに`/dev/stdout`を指定するか、そのファイルを出力するサイドカーを追加します。

  - id: default-container
    kind: one
    prompt: >-
      あるDeploymentのPodには、コンテナ`proxy`と`app`がこの順にあります。今後作られるすべてのPodで、`kubectl logs POD`が`app`を選ぶようにしたいとします。`kubectl.kubernetes.io/default-container: app`はどこに書きますか。
    options:
      - text: Deploymentの`spec.template.metadata.annotations`
        correct: true
      - text: Deploymentの`metadata.annotations`
        why: Deployment自身のアノテーションは、Podには引き継がれません。
      - text: Deploymentの`spec.template.metadata.labels`
        why: kubectlが見るのは、ラベルではなくアノテーションです。
      - text: 実行中の各Podのアノテーション
        why: そのPodには有効ですが、置き換え後のPodには付きません。
    explanation: kubectlはPodのアノテーションを読みます。そして、新しいPodのアノテーションはテンプレートから付けられます。

  - id: silent-sidecar
    kind: output
    prompt: >-
      サイドカー`audit`は`tail -F /logs/audit.log`を実行していて、`/logs`に`emptyDir`ボリュームをマウントしています。コンテナ`app`も動いています。サイドカーがファイルの内容を出力しないのはなぜですか。
    output: |
      $ kubectl exec shop -c app -- ls /logs
      audit.log
      $ kubectl exec shop -c audit -- ls /logs
      $ kubectl logs shop -c audit
      tail: can't open '/logs/audit.log': No such file or directory
    options:
      - text: "`app`が、そのボリュームを`/logs`にマウントしていないから。"
        correct: true
      - text: ファイルが作られる前にサイドカーが起動したから。
        why: "`tail -F`は再試行を続けます。また、それが原因なら、今はサイドカーの`ls`にファイルが表示されるはずです。"
      - text: サイドカーのマウントが読み取り専用だから。
        why: 読み取り専用のマウントでは書き込みができないだけで、ファイルは見えます。
      - text: Podに`shareProcessNamespace`が設定されていないから。
        why: それは、コンテナ同士でプロセスを見えるようにする設定です。ボリュームの共有には必要ありません。
    explanation: >-
      2つのコンテナでパスが同じでも、両方がそこに同じボリュームをマウントしていなければ、別々のディレクトリです。`app`は、自分にしか見えないディレクトリに書き込んでいます。

  - id: follow-label
    kind: command
    prompt: >-
      現在のNamespaceで、ラベル`tier=api`が付いたすべてのPodのログ全体を表示してください。各Podのコンテナは1つです。各行の先頭には、Podとコンテナの名前が必要です。新しい行を追い続ける指定はしないでください。
    commands:
      - kubectl logs -l tier=api --prefix --tail=-1
      - kubectl logs -l tier=api --all-pods --tail=-1
      - kubectl logs -l tier=api --prefix --tail=-1 --all-containers
    explanation: >-
      `kubectl logs -l tier=api --prefix --tail=-1`です。セレクターを使う場合、`--tail=-1`がないと各ログの最後の10行しか表示されません。

  - id: previous-run
    kind: command
    prompt: >-
      現在のNamespaceにあるPod `importer`のコンテナは1つです。このコンテナは1分前にクラッシュして再起動されましたが、新しいログには原因が書かれていません。クラッシュしたときのログ全体を表示してください。
    commands:
      - kubectl logs importer --previous
      - kubectl logs importer --previous --all-containers
    explanation: >-
      `kubectl logs importer --previous`です（短縮形は`-p`）。再起動のたびに新しいログが始まります。`--previous`で読めるのは1つ前のログで、それより前にはさかのぼれません。

  - id: deleted-pod
    kind: one
    prompt: >-
      更新によって、Deploymentの唯一のPodが置き換えられ、古いPodはもうありません。古いPodのログはどこで読めますか。
    options:
      - text: Podが削除される前に別の場所に保存したコピーだけ
        correct: true
      - text: 新しいPodに対する`kubectl logs --previous`
        why: それで表示されるのは、同じPod内のコンテナの前回の実行分です。
      - text: 古いReplicaSetに対する`kubectl logs`
        why: ReplicaSetは、DeploymentのためにPodを作成するだけです。ログは保持しませんし、このReplicaSetにはもうPodがありません。
      - text: その後1時間は`kubectl events`
        why: イベントでわかるのは、KubernetesがPodに対して行ったことです。アプリケーションの出力はわかりません。
    explanation: >-
      kubeletは、Podと一緒にそのログも削除します。Deploymentを再起動したりPodを削除したりする前に、必要なものを保存してください。
