"""GPTScore: Fu, Ng, Jiang and Liu (2023), arXiv 2302.04166."""
