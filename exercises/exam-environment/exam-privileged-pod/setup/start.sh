kubectl apply -f /home/learner/file-owner/pod.yaml
