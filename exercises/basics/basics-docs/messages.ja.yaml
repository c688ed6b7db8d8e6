"In `pod.yaml`, the container's working directory is `${{ folder }}`":
  "`pod.yaml`で、コンテナの作業ディレクトリが`${{ folder }}`になっている"
"In the file, the container's working directory is `{found}`. Look for its field in `kubectl explain pod.spec.containers`.":
  "ファイルでは、コンテナの作業ディレクトリは`{found}`です。`kubectl explain pod.spec.containers`でフィールドを探してください。"
"The running Pod has that working directory":
  "実行中のPodに、その作業ディレクトリが設定されている"
"There is no Pod named `${{ app }}`. Create it with `kubectl apply -f pod.yaml`.":
  "`${{ app }}`という名前のPodがありません。`kubectl apply -f pod.yaml`で作成してください。"
"In the running Pod, the working directory is `{found}`. Delete the Pod, and apply the file again.":
  "実行中のPodの作業ディレクトリは`{found}`です。Podを削除して、ファイルを適用し直してください。"
"In `pod.yaml`, the container has the variable `GREETING` with the value `${{ greeting }}`":
  "`pod.yaml`で、コンテナに値が`${{ greeting }}`の変数`GREETING`がある"
"In the file, the container's variable `GREETING` is `{found}`. It must be `${{ greeting }}`, and its name must be in capitals.":
  "ファイルでは、コンテナの変数`GREETING`は`{found}`です。値は`${{ greeting }}`にし、名前は大文字で書いてください。"
"The running Pod has that variable":
  "実行中のPodに、その変数が設定されている"
"In the running Pod, `GREETING` is `{found}`. Delete the Pod, and apply the file again.":
  "実行中のPodでは、`GREETING`は`{found}`です。Podを削除して、ファイルを適用し直してください。"
