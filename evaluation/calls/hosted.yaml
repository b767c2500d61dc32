# The models that `tropebench run RELEASE @roster` runs, under the variable that holds each key.
# Prices and context sizes come from LiteLLM's list.
params:
  max_tokens: 8192  # most of them think first, and that counts against it
models:
  OPENAI_API_KEY: [openai/gpt-6.2-sol, openai/gpt-6-luna]
  ANTHROPIC_API_KEY: [anthropic/claude-opus-5-5, anthropic/claude-haiku-5-5]
  GEMINI_API_KEY: [gemini/gemini-4-carbon, gemini/gemini-3.8-flash]
  XAI_API_KEY: [xai/grok-4.7]
  DEEPSEEK_API_KEY: [deepseek/deepseek-v4-pro]
  MISTRAL_API_KEY: [mistral/mistral-large-4]
  MOONSHOT_API_KEY: [moonshot/kimi-k3]
