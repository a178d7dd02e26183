	.att_syntax
	.text
	.p2align	5
	.global	lanes16_unpack
	.global	lanes16_pack
	.global	lanes16_binomial
	.global	lanes16_scale
	.global	lanes16_add_multiple
	.type	lanes16_unpack, %function
lanes16_unpack:
	lfence
	movq	$0, %rax
	movq	(%rdx), %rax
	decq	%rax
	andq	$15, %rax
	incq	%rax
	movq	%rax, %rcx
	vmovq	%rcx, %xmm4
	imulq	$4, %rax, %rcx
	vmovq	%rcx, %xmm0
	imulq	$-4, %rax, %rcx
	addq	$64, %rcx
	vmovq	%rcx, %xmm1
	imulq	$-2, %rax, %rcx
	addq	$32, %rcx
	vmovq	%rcx, %xmm2
	imulq	$-1, %rax, %rcx
	addq	$16, %rcx
	vmovq	%rcx, %xmm3
	vpbroadcastw	glob_data + 0(%rip), %ymm5
	vpsllw	%xmm4, %ymm5, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm4
	movq	$0, %rcx
	vbroadcasti128	(%rsi,%rcx), %ymm5
	addq	%rax, %rcx
	vinserti128	$1, (%rsi,%rcx), %ymm5, %ymm5
	addq	%rax, %rcx
	vpsrlq	%xmm0, %ymm5, %ymm6
	vpunpckhqdq	%ymm5, %ymm5, %ymm7
	vpsllq	%xmm1, %ymm7, %ymm7
	vpor	%ymm6, %ymm7, %ymm7
	vpunpcklqdq	%ymm7, %ymm5, %ymm5
	vpsllq	%xmm2, %ymm5, %ymm7
	vpblendd	$170, %ymm7, %ymm5, %ymm5
	vpslld	%xmm3, %ymm5, %ymm7
	vpblendw	$170, %ymm7, %ymm5, %ymm5
	vpand	%ymm4, %ymm5, %ymm5
	vmovdqu	%ymm5, (%rdi)
	vbroadcasti128	(%rsi,%rcx), %ymm5
	addq	%rax, %rcx
	vinserti128	$1, (%rsi,%rcx), %ymm5, %ymm5
	addq	%rax, %rcx
	vpsrlq	%xmm0, %ymm5, %ymm6
	vpunpckhqdq	%ymm5, %ymm5, %ymm7
	vpsllq	%xmm1, %ymm7, %ymm7
	vpor	%ymm6, %ymm7, %ymm7
	vpunpcklqdq	%ymm7, %ymm5, %ymm5
	vpsllq	%xmm2, %ymm5, %ymm7
	vpblendd	$170, %ymm7, %ymm5, %ymm5
	vpslld	%xmm3, %ymm5, %ymm7
	vpblendw	$170, %ymm7, %ymm5, %ymm5
	vpand	%ymm4, %ymm5, %ymm5
	vmovdqu	%ymm5, 32(%rdi)
	vbroadcasti128	(%rsi,%rcx), %ymm5
	addq	%rax, %rcx
	vinserti128	$1, (%rsi,%rcx), %ymm5, %ymm5
	addq	%rax, %rcx
	vpsrlq	%xmm0, %ymm5, %ymm6
	vpunpckhqdq	%ymm5, %ymm5, %ymm7
	vpsllq	%xmm1, %ymm7, %ymm7
	vpor	%ymm6, %ymm7, %ymm7
	vpunpcklqdq	%ymm7, %ymm5, %ymm5
	vpsllq	%xmm2, %ymm5, %ymm7
	vpblendd	$170, %ymm7, %ymm5, %ymm5
	vpslld	%xmm3, %ymm5, %ymm7
	vpblendw	$170, %ymm7, %ymm5, %ymm5
	vpand	%ymm4, %ymm5, %ymm5
	vmovdqu	%ymm5, 64(%rdi)
	vbroadcasti128	(%rsi,%rcx), %ymm5
	addq	%rax, %rcx
	vinserti128	$1, (%rsi,%rcx), %ymm5, %ymm5
	addq	%rax, %rcx
	vpsrlq	%xmm0, %ymm5, %ymm6
	vpunpckhqdq	%ymm5, %ymm5, %ymm7
	vpsllq	%xmm1, %ymm7, %ymm7
	vpor	%ymm6, %ymm7, %ymm7
	vpunpcklqdq	%ymm7, %ymm5, %ymm5
	vpsllq	%xmm2, %ymm5, %ymm7
	vpblendd	$170, %ymm7, %ymm5, %ymm5
	vpslld	%xmm3, %ymm5, %ymm7
	vpblendw	$170, %ymm7, %ymm5, %ymm5
	vpand	%ymm4, %ymm5, %ymm5
	vmovdqu	%ymm5, 96(%rdi)
	vbroadcasti128	(%rsi,%rcx), %ymm5
	addq	%rax, %rcx
	vinserti128	$1, (%rsi,%rcx), %ymm5, %ymm5
	addq	%rax, %rcx
	vpsrlq	%xmm0, %ymm5, %ymm6
	vpunpckhqdq	%ymm5, %ymm5, %ymm7
	vpsllq	%xmm1, %ymm7, %ymm7
	vpor	%ymm6, %ymm7, %ymm7
	vpunpcklqdq	%ymm7, %ymm5, %ymm5
	vpsllq	%xmm2, %ymm5, %ymm7
	vpblendd	$170, %ymm7, %ymm5, %ymm5
	vpslld	%xmm3, %ymm5, %ymm7
	vpblendw	$170, %ymm7, %ymm5, %ymm5
	vpand	%ymm4, %ymm5, %ymm5
	vmovdqu	%ymm5, 128(%rdi)
	vbroadcasti128	(%rsi,%rcx), %ymm5
	addq	%rax, %rcx
	vinserti128	$1, (%rsi,%rcx), %ymm5, %ymm5
	addq	%rax, %rcx
	vpsrlq	%xmm0, %ymm5, %ymm6
	vpunpckhqdq	%ymm5, %ymm5, %ymm7
	vpsllq	%xmm1, %ymm7, %ymm7
	vpor	%ymm6, %ymm7, %ymm7
	vpunpcklqdq	%ymm7, %ymm5, %ymm5
	vpsllq	%xmm2, %ymm5, %ymm7
	vpblendd	$170, %ymm7, %ymm5, %ymm5
	vpslld	%xmm3, %ymm5, %ymm7
	vpblendw	$170, %ymm7, %ymm5, %ymm5
	vpand	%ymm4, %ymm5, %ymm5
	vmovdqu	%ymm5, 160(%rdi)
	vbroadcasti128	(%rsi,%rcx), %ymm5
	addq	%rax, %rcx
	vinserti128	$1, (%rsi,%rcx), %ymm5, %ymm5
	addq	%rax, %rcx
	vpsrlq	%xmm0, %ymm5, %ymm6
	vpunpckhqdq	%ymm5, %ymm5, %ymm7
	vpsllq	%xmm1, %ymm7, %ymm7
	vpor	%ymm6, %ymm7, %ymm7
	vpunpcklqdq	%ymm7, %ymm5, %ymm5
	vpsllq	%xmm2, %ymm5, %ymm7
	vpblendd	$170, %ymm7, %ymm5, %ymm5
	vpslld	%xmm3, %ymm5, %ymm7
	vpblendw	$170, %ymm7, %ymm5, %ymm5
	vpand	%ymm4, %ymm5, %ymm5
	vmovdqu	%ymm5, 192(%rdi)
	vbroadcasti128	(%rsi,%rcx), %ymm5
	addq	%rax, %rcx
	vinserti128	$1, (%rsi,%rcx), %ymm5, %ymm5
	addq	%rax, %rcx
	vpsrlq	%xmm0, %ymm5, %ymm6
	vpunpckhqdq	%ymm5, %ymm5, %ymm7
	vpsllq	%xmm1, %ymm7, %ymm7
	vpor	%ymm6, %ymm7, %ymm7
	vpunpcklqdq	%ymm7, %ymm5, %ymm5
	vpsllq	%xmm2, %ymm5, %ymm7
	vpblendd	$170, %ymm7, %ymm5, %ymm5
	vpslld	%xmm3, %ymm5, %ymm7
	vpblendw	$170, %ymm7, %ymm5, %ymm5
	vpand	%ymm4, %ymm5, %ymm5
	vmovdqu	%ymm5, 224(%rdi)
	vbroadcasti128	(%rsi,%rcx), %ymm5
	addq	%rax, %rcx
	vinserti128	$1, (%rsi,%rcx), %ymm5, %ymm5
	addq	%rax, %rcx
	vpsrlq	%xmm0, %ymm5, %ymm6
	vpunpckhqdq	%ymm5, %ymm5, %ymm7
	vpsllq	%xmm1, %ymm7, %ymm7
	vpor	%ymm6, %ymm7, %ymm7
	vpunpcklqdq	%ymm7, %ymm5, %ymm5
	vpsllq	%xmm2, %ymm5, %ymm7
	vpblendd	$170, %ymm7, %ymm5, %ymm5
	vpslld	%xmm3, %ymm5, %ymm7
	vpblendw	$170, %ymm7, %ymm5, %ymm5
	vpand	%ymm4, %ymm5, %ymm5
	vmovdqu	%ymm5, 256(%rdi)
	vbroadcasti128	(%rsi,%rcx), %ymm5
	addq	%rax, %rcx
	vinserti128	$1, (%rsi,%rcx), %ymm5, %ymm5
	addq	%rax, %rcx
	vpsrlq	%xmm0, %ymm5, %ymm6
	vpunpckhqdq	%ymm5, %ymm5, %ymm7
	vpsllq	%xmm1, %ymm7, %ymm7
	vpor	%ymm6, %ymm7, %ymm7
	vpunpcklqdq	%ymm7, %ymm5, %ymm5
	vpsllq	%xmm2, %ymm5, %ymm7
	vpblendd	$170, %ymm7, %ymm5, %ymm5
	vpslld	%xmm3, %ymm5, %ymm7
	vpblendw	$170, %ymm7, %ymm5, %ymm5
	vpand	%ymm4, %ymm5, %ymm5
	vmovdqu	%ymm5, 288(%rdi)
	vbroadcasti128	(%rsi,%rcx), %ymm5
	addq	%rax, %rcx
	vinserti128	$1, (%rsi,%rcx), %ymm5, %ymm5
	addq	%rax, %rcx
	vpsrlq	%xmm0, %ymm5, %ymm6
	vpunpckhqdq	%ymm5, %ymm5, %ymm7
	vpsllq	%xmm1, %ymm7, %ymm7
	vpor	%ymm6, %ymm7, %ymm7
	vpunpcklqdq	%ymm7, %ymm5, %ymm5
	vpsllq	%xmm2, %ymm5, %ymm7
	vpblendd	$170, %ymm7, %ymm5, %ymm5
	vpslld	%xmm3, %ymm5, %ymm7
	vpblendw	$170, %ymm7, %ymm5, %ymm5
	vpand	%ymm4, %ymm5, %ymm5
	vmovdqu	%ymm5, 320(%rdi)
	vbroadcasti128	(%rsi,%rcx), %ymm5
	addq	%rax, %rcx
	vinserti128	$1, (%rsi,%rcx), %ymm5, %ymm5
	addq	%rax, %rcx
	vpsrlq	%xmm0, %ymm5, %ymm6
	vpunpckhqdq	%ymm5, %ymm5, %ymm7
	vpsllq	%xmm1, %ymm7, %ymm7
	vpor	%ymm6, %ymm7, %ymm7
	vpunpcklqdq	%ymm7, %ymm5, %ymm5
	vpsllq	%xmm2, %ymm5, %ymm7
	vpblendd	$170, %ymm7, %ymm5, %ymm5
	vpslld	%xmm3, %ymm5, %ymm7
	vpblendw	$170, %ymm7, %ymm5, %ymm5
	vpand	%ymm4, %ymm5, %ymm5
	vmovdqu	%ymm5, 352(%rdi)
	vbroadcasti128	(%rsi,%rcx), %ymm5
	addq	%rax, %rcx
	vinserti128	$1, (%rsi,%rcx), %ymm5, %ymm5
	addq	%rax, %rcx
	vpsrlq	%xmm0, %ymm5, %ymm6
	vpunpckhqdq	%ymm5, %ymm5, %ymm7
	vpsllq	%xmm1, %ymm7, %ymm7
	vpor	%ymm6, %ymm7, %ymm7
	vpunpcklqdq	%ymm7, %ymm5, %ymm5
	vpsllq	%xmm2, %ymm5, %ymm7
	vpblendd	$170, %ymm7, %ymm5, %ymm5
	vpslld	%xmm3, %ymm5, %ymm7
	vpblendw	$170, %ymm7, %ymm5, %ymm5
	vpand	%ymm4, %ymm5, %ymm5
	vmovdqu	%ymm5, 384(%rdi)
	vbroadcasti128	(%rsi,%rcx), %ymm5
	addq	%rax, %rcx
	vinserti128	$1, (%rsi,%rcx), %ymm5, %ymm5
	addq	%rax, %rcx
	vpsrlq	%xmm0, %ymm5, %ymm6
	vpunpckhqdq	%ymm5, %ymm5, %ymm7
	vpsllq	%xmm1, %ymm7, %ymm7
	vpor	%ymm6, %ymm7, %ymm7
	vpunpcklqdq	%ymm7, %ymm5, %ymm5
	vpsllq	%xmm2, %ymm5, %ymm7
	vpblendd	$170, %ymm7, %ymm5, %ymm5
	vpslld	%xmm3, %ymm5, %ymm7
	vpblendw	$170, %ymm7, %ymm5, %ymm5
	vpand	%ymm4, %ymm5, %ymm5
	vmovdqu	%ymm5, 416(%rdi)
	vbroadcasti128	(%rsi,%rcx), %ymm5
	addq	%rax, %rcx
	vinserti128	$1, (%rsi,%rcx), %ymm5, %ymm5
	addq	%rax, %rcx
	vpsrlq	%xmm0, %ymm5, %ymm6
	vpunpckhqdq	%ymm5, %ymm5, %ymm7
	vpsllq	%xmm1, %ymm7, %ymm7
	vpor	%ymm6, %ymm7, %ymm7
	vpunpcklqdq	%ymm7, %ymm5, %ymm5
	vpsllq	%xmm2, %ymm5, %ymm7
	vpblendd	$170, %ymm7, %ymm5, %ymm5
	vpslld	%xmm3, %ymm5, %ymm7
	vpblendw	$170, %ymm7, %ymm5, %ymm5
	vpand	%ymm4, %ymm5, %ymm5
	vmovdqu	%ymm5, 448(%rdi)
	vbroadcasti128	(%rsi,%rcx), %ymm5
	addq	%rax, %rcx
	vinserti128	$1, (%rsi,%rcx), %ymm5, %ymm5
	vpsrlq	%xmm0, %ymm5, %ymm6
	vpunpckhqdq	%ymm5, %ymm5, %ymm7
	vpsllq	%xmm1, %ymm7, %ymm7
	vpor	%ymm6, %ymm7, %ymm7
	vpunpcklqdq	%ymm7, %ymm5, %ymm5
	vpsllq	%xmm2, %ymm5, %ymm7
	vpblendd	$170, %ymm7, %ymm5, %ymm2
	vpslld	%xmm3, %ymm2, %ymm7
	vpblendw	$170, %ymm7, %ymm2, %ymm2
	vpand	%ymm4, %ymm2, %ymm2
	vmovdqu	%ymm2, 480(%rdi)
	ret
	.type	lanes16_pack, %function
lanes16_pack:
	lfence
	movq	$0, %rax
	movq	(%rdx), %rax
	decq	%rax
	andq	$15, %rax
	incq	%rax
	movq	%rax, %rcx
	vmovq	%rcx, %xmm0
	imulq	$2, %rax, %rcx
	vmovq	%rcx, %xmm1
	imulq	$4, %rax, %rcx
	vmovq	%rcx, %xmm2
	imulq	$-4, %rax, %rcx
	addq	$64, %rcx
	vmovq	%rcx, %xmm3
	vpbroadcastw	glob_data + 0(%rip), %ymm5
	vpsllw	%xmm0, %ymm5, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm4
	movq	$0, %rcx
	vmovdqu	(%rsi), %ymm5
	vpand	%ymm4, %ymm5, %ymm5
	vpslld	$16, %ymm5, %ymm6
	vpsrld	$16, %ymm6, %ymm6
	vpsrld	$16, %ymm5, %ymm7
	vpslld	%xmm0, %ymm7, %ymm7
	vpor	%ymm7, %ymm6, %ymm5
	vpsllq	$32, %ymm5, %ymm6
	vpsrlq	$32, %ymm6, %ymm6
	vpsrlq	$32, %ymm5, %ymm7
	vpsllq	%xmm1, %ymm7, %ymm7
	vpor	%ymm7, %ymm6, %ymm5
	vpunpckhqdq	%ymm5, %ymm5, %ymm7
	vpsllq	%xmm2, %ymm7, %ymm6
	vpor	%ymm5, %ymm6, %ymm6
	vpsrlq	%xmm3, %ymm7, %ymm7
	vpunpcklqdq	%ymm7, %ymm6, %ymm5
	vmovdqu	%xmm5, (%rdi,%rcx)
	addq	%rax, %rcx
	vextracti128	$1, %ymm5, (%rdi,%rcx)
	addq	%rax, %rcx
	vmovdqu	32(%rsi), %ymm5
	vpand	%ymm4, %ymm5, %ymm5
	vpslld	$16, %ymm5, %ymm6
	vpsrld	$16, %ymm6, %ymm6
	vpsrld	$16, %ymm5, %ymm7
	vpslld	%xmm0, %ymm7, %ymm7
	vpor	%ymm7, %ymm6, %ymm5
	vpsllq	$32, %ymm5, %ymm6
	vpsrlq	$32, %ymm6, %ymm6
	vpsrlq	$32, %ymm5, %ymm7
	vpsllq	%xmm1, %ymm7, %ymm7
	vpor	%ymm7, %ymm6, %ymm5
	vpunpckhqdq	%ymm5, %ymm5, %ymm7
	vpsllq	%xmm2, %ymm7, %ymm6
	vpor	%ymm5, %ymm6, %ymm6
	vpsrlq	%xmm3, %ymm7, %ymm7
	vpunpcklqdq	%ymm7, %ymm6, %ymm5
	vmovdqu	%xmm5, (%rdi,%rcx)
	addq	%rax, %rcx
	vextracti128	$1, %ymm5, (%rdi,%rcx)
	addq	%rax, %rcx
	vmovdqu	64(%rsi), %ymm5
	vpand	%ymm4, %ymm5, %ymm5
	vpslld	$16, %ymm5, %ymm6
	vpsrld	$16, %ymm6, %ymm6
	vpsrld	$16, %ymm5, %ymm7
	vpslld	%xmm0, %ymm7, %ymm7
	vpor	%ymm7, %ymm6, %ymm5
	vpsllq	$32, %ymm5, %ymm6
	vpsrlq	$32, %ymm6, %ymm6
	vpsrlq	$32, %ymm5, %ymm7
	vpsllq	%xmm1, %ymm7, %ymm7
	vpor	%ymm7, %ymm6, %ymm5
	vpunpckhqdq	%ymm5, %ymm5, %ymm7
	vpsllq	%xmm2, %ymm7, %ymm6
	vpor	%ymm5, %ymm6, %ymm6
	vpsrlq	%xmm3, %ymm7, %ymm7
	vpunpcklqdq	%ymm7, %ymm6, %ymm5
	vmovdqu	%xmm5, (%rdi,%rcx)
	addq	%rax, %rcx
	vextracti128	$1, %ymm5, (%rdi,%rcx)
	addq	%rax, %rcx
	vmovdqu	96(%rsi), %ymm5
	vpand	%ymm4, %ymm5, %ymm5
	vpslld	$16, %ymm5, %ymm6
	vpsrld	$16, %ymm6, %ymm6
	vpsrld	$16, %ymm5, %ymm7
	vpslld	%xmm0, %ymm7, %ymm7
	vpor	%ymm7, %ymm6, %ymm5
	vpsllq	$32, %ymm5, %ymm6
	vpsrlq	$32, %ymm6, %ymm6
	vpsrlq	$32, %ymm5, %ymm7
	vpsllq	%xmm1, %ymm7, %ymm7
	vpor	%ymm7, %ymm6, %ymm5
	vpunpckhqdq	%ymm5, %ymm5, %ymm7
	vpsllq	%xmm2, %ymm7, %ymm6
	vpor	%ymm5, %ymm6, %ymm6
	vpsrlq	%xmm3, %ymm7, %ymm7
	vpunpcklqdq	%ymm7, %ymm6, %ymm5
	vmovdqu	%xmm5, (%rdi,%rcx)
	addq	%rax, %rcx
	vextracti128	$1, %ymm5, (%rdi,%rcx)
	addq	%rax, %rcx
	vmovdqu	128(%rsi), %ymm5
	vpand	%ymm4, %ymm5, %ymm5
	vpslld	$16, %ymm5, %ymm6
	vpsrld	$16, %ymm6, %ymm6
	vpsrld	$16, %ymm5, %ymm7
	vpslld	%xmm0, %ymm7, %ymm7
	vpor	%ymm7, %ymm6, %ymm5
	vpsllq	$32, %ymm5, %ymm6
	vpsrlq	$32, %ymm6, %ymm6
	vpsrlq	$32, %ymm5, %ymm7
	vpsllq	%xmm1, %ymm7, %ymm7
	vpor	%ymm7, %ymm6, %ymm5
	vpunpckhqdq	%ymm5, %ymm5, %ymm7
	vpsllq	%xmm2, %ymm7, %ymm6
	vpor	%ymm5, %ymm6, %ymm6
	vpsrlq	%xmm3, %ymm7, %ymm7
	vpunpcklqdq	%ymm7, %ymm6, %ymm5
	vmovdqu	%xmm5, (%rdi,%rcx)
	addq	%rax, %rcx
	vextracti128	$1, %ymm5, (%rdi,%rcx)
	addq	%rax, %rcx
	vmovdqu	160(%rsi), %ymm5
	vpand	%ymm4, %ymm5, %ymm5
	vpslld	$16, %ymm5, %ymm6
	vpsrld	$16, %ymm6, %ymm6
	vpsrld	$16, %ymm5, %ymm7
	vpslld	%xmm0, %ymm7, %ymm7
	vpor	%ymm7, %ymm6, %ymm5
	vpsllq	$32, %ymm5, %ymm6
	vpsrlq	$32, %ymm6, %ymm6
	vpsrlq	$32, %ymm5, %ymm7
	vpsllq	%xmm1, %ymm7, %ymm7
	vpor	%ymm7, %ymm6, %ymm5
	vpunpckhqdq	%ymm5, %ymm5, %ymm7
	vpsllq	%xmm2, %ymm7, %ymm6
	vpor	%ymm5, %ymm6, %ymm6
	vpsrlq	%xmm3, %ymm7, %ymm7
	vpunpcklqdq	%ymm7, %ymm6, %ymm5
	vmovdqu	%xmm5, (%rdi,%rcx)
	addq	%rax, %rcx
	vextracti128	$1, %ymm5, (%rdi,%rcx)
	addq	%rax, %rcx
	vmovdqu	192(%rsi), %ymm5
	vpand	%ymm4, %ymm5, %ymm5
	vpslld	$16, %ymm5, %ymm6
	vpsrld	$16, %ymm6, %ymm6
	vpsrld	$16, %ymm5, %ymm7
	vpslld	%xmm0, %ymm7, %ymm7
	vpor	%ymm7, %ymm6, %ymm5
	vpsllq	$32, %ymm5, %ymm6
	vpsrlq	$32, %ymm6, %ymm6
	vpsrlq	$32, %ymm5, %ymm7
	vpsllq	%xmm1, %ymm7, %ymm7
	vpor	%ymm7, %ymm6, %ymm5
	vpunpckhqdq	%ymm5, %ymm5, %ymm7
	vpsllq	%xmm2, %ymm7, %ymm6
	vpor	%ymm5, %ymm6, %ymm6
	vpsrlq	%xmm3, %ymm7, %ymm7
	vpunpcklqdq	%ymm7, %ymm6, %ymm5
	vmovdqu	%xmm5, (%rdi,%rcx)
	addq	%rax, %rcx
	vextracti128	$1, %ymm5, (%rdi,%rcx)
	addq	%rax, %rcx
	vmovdqu	224(%rsi), %ymm5
	vpand	%ymm4, %ymm5, %ymm5
	vpslld	$16, %ymm5, %ymm6
	vpsrld	$16, %ymm6, %ymm6
	vpsrld	$16, %ymm5, %ymm7
	vpslld	%xmm0, %ymm7, %ymm7
	vpor	%ymm7, %ymm6, %ymm5
	vpsllq	$32, %ymm5, %ymm6
	vpsrlq	$32, %ymm6, %ymm6
	vpsrlq	$32, %ymm5, %ymm7
	vpsllq	%xmm1, %ymm7, %ymm7
	vpor	%ymm7, %ymm6, %ymm5
	vpunpckhqdq	%ymm5, %ymm5, %ymm7
	vpsllq	%xmm2, %ymm7, %ymm6
	vpor	%ymm5, %ymm6, %ymm6
	vpsrlq	%xmm3, %ymm7, %ymm7
	vpunpcklqdq	%ymm7, %ymm6, %ymm5
	vmovdqu	%xmm5, (%rdi,%rcx)
	addq	%rax, %rcx
	vextracti128	$1, %ymm5, (%rdi,%rcx)
	addq	%rax, %rcx
	vmovdqu	256(%rsi), %ymm5
	vpand	%ymm4, %ymm5, %ymm5
	vpslld	$16, %ymm5, %ymm6
	vpsrld	$16, %ymm6, %ymm6
	vpsrld	$16, %ymm5, %ymm7
	vpslld	%xmm0, %ymm7, %ymm7
	vpor	%ymm7, %ymm6, %ymm5
	vpsllq	$32, %ymm5, %ymm6
	vpsrlq	$32, %ymm6, %ymm6
	vpsrlq	$32, %ymm5, %ymm7
	vpsllq	%xmm1, %ymm7, %ymm7
	vpor	%ymm7, %ymm6, %ymm5
	vpunpckhqdq	%ymm5, %ymm5, %ymm7
	vpsllq	%xmm2, %ymm7, %ymm6
	vpor	%ymm5, %ymm6, %ymm6
	vpsrlq	%xmm3, %ymm7, %ymm7
	vpunpcklqdq	%ymm7, %ymm6, %ymm5
	vmovdqu	%xmm5, (%rdi,%rcx)
	addq	%rax, %rcx
	vextracti128	$1, %ymm5, (%rdi,%rcx)
	addq	%rax, %rcx
	vmovdqu	288(%rsi), %ymm5
	vpand	%ymm4, %ymm5, %ymm5
	vpslld	$16, %ymm5, %ymm6
	vpsrld	$16, %ymm6, %ymm6
	vpsrld	$16, %ymm5, %ymm7
	vpslld	%xmm0, %ymm7, %ymm7
	vpor	%ymm7, %ymm6, %ymm5
	vpsllq	$32, %ymm5, %ymm6
	vpsrlq	$32, %ymm6, %ymm6
	vpsrlq	$32, %ymm5, %ymm7
	vpsllq	%xmm1, %ymm7, %ymm7
	vpor	%ymm7, %ymm6, %ymm5
	vpunpckhqdq	%ymm5, %ymm5, %ymm7
	vpsllq	%xmm2, %ymm7, %ymm6
	vpor	%ymm5, %ymm6, %ymm6
	vpsrlq	%xmm3, %ymm7, %ymm7
	vpunpcklqdq	%ymm7, %ymm6, %ymm5
	vmovdqu	%xmm5, (%rdi,%rcx)
	addq	%rax, %rcx
	vextracti128	$1, %ymm5, (%rdi,%rcx)
	addq	%rax, %rcx
	vmovdqu	320(%rsi), %ymm5
	vpand	%ymm4, %ymm5, %ymm5
	vpslld	$16, %ymm5, %ymm6
	vpsrld	$16, %ymm6, %ymm6
	vpsrld	$16, %ymm5, %ymm7
	vpslld	%xmm0, %ymm7, %ymm7
	vpor	%ymm7, %ymm6, %ymm5
	vpsllq	$32, %ymm5, %ymm6
	vpsrlq	$32, %ymm6, %ymm6
	vpsrlq	$32, %ymm5, %ymm7
	vpsllq	%xmm1, %ymm7, %ymm7
	vpor	%ymm7, %ymm6, %ymm5
	vpunpckhqdq	%ymm5, %ymm5, %ymm7
	vpsllq	%xmm2, %ymm7, %ymm6
	vpor	%ymm5, %ymm6, %ymm6
	vpsrlq	%xmm3, %ymm7, %ymm7
	vpunpcklqdq	%ymm7, %ymm6, %ymm5
	vmovdqu	%xmm5, (%rdi,%rcx)
	addq	%rax, %rcx
	vextracti128	$1, %ymm5, (%rdi,%rcx)
	addq	%rax, %rcx
	vmovdqu	352(%rsi), %ymm5
	vpand	%ymm4, %ymm5, %ymm5
	vpslld	$16, %ymm5, %ymm6
	vpsrld	$16, %ymm6, %ymm6
	vpsrld	$16, %ymm5, %ymm7
	vpslld	%xmm0, %ymm7, %ymm7
	vpor	%ymm7, %ymm6, %ymm5
	vpsllq	$32, %ymm5, %ymm6
	vpsrlq	$32, %ymm6, %ymm6
	vpsrlq	$32, %ymm5, %ymm7
	vpsllq	%xmm1, %ymm7, %ymm7
	vpor	%ymm7, %ymm6, %ymm5
	vpunpckhqdq	%ymm5, %ymm5, %ymm7
	vpsllq	%xmm2, %ymm7, %ymm6
	vpor	%ymm5, %ymm6, %ymm6
	vpsrlq	%xmm3, %ymm7, %ymm7
	vpunpcklqdq	%ymm7, %ymm6, %ymm5
	vmovdqu	%xmm5, (%rdi,%rcx)
	addq	%rax, %rcx
	vextracti128	$1, %ymm5, (%rdi,%rcx)
	addq	%rax, %rcx
	vmovdqu	384(%rsi), %ymm5
	vpand	%ymm4, %ymm5, %ymm5
	vpslld	$16, %ymm5, %ymm6
	vpsrld	$16, %ymm6, %ymm6
	vpsrld	$16, %ymm5, %ymm7
	vpslld	%xmm0, %ymm7, %ymm7
	vpor	%ymm7, %ymm6, %ymm5
	vpsllq	$32, %ymm5, %ymm6
	vpsrlq	$32, %ymm6, %ymm6
	vpsrlq	$32, %ymm5, %ymm7
	vpsllq	%xmm1, %ymm7, %ymm7
	vpor	%ymm7, %ymm6, %ymm5
	vpunpckhqdq	%ymm5, %ymm5, %ymm7
	vpsllq	%xmm2, %ymm7, %ymm6
	vpor	%ymm5, %ymm6, %ymm6
	vpsrlq	%xmm3, %ymm7, %ymm7
	vpunpcklqdq	%ymm7, %ymm6, %ymm5
	vmovdqu	%xmm5, (%rdi,%rcx)
	addq	%rax, %rcx
	vextracti128	$1, %ymm5, (%rdi,%rcx)
	addq	%rax, %rcx
	vmovdqu	416(%rsi), %ymm5
	vpand	%ymm4, %ymm5, %ymm5
	vpslld	$16, %ymm5, %ymm6
	vpsrld	$16, %ymm6, %ymm6
	vpsrld	$16, %ymm5, %ymm7
	vpslld	%xmm0, %ymm7, %ymm7
	vpor	%ymm7, %ymm6, %ymm5
	vpsllq	$32, %ymm5, %ymm6
	vpsrlq	$32, %ymm6, %ymm6
	vpsrlq	$32, %ymm5, %ymm7
	vpsllq	%xmm1, %ymm7, %ymm7
	vpor	%ymm7, %ymm6, %ymm5
	vpunpckhqdq	%ymm5, %ymm5, %ymm7
	vpsllq	%xmm2, %ymm7, %ymm6
	vpor	%ymm5, %ymm6, %ymm6
	vpsrlq	%xmm3, %ymm7, %ymm7
	vpunpcklqdq	%ymm7, %ymm6, %ymm5
	vmovdqu	%xmm5, (%rdi,%rcx)
	addq	%rax, %rcx
	vextracti128	$1, %ymm5, (%rdi,%rcx)
	addq	%rax, %rcx
	vmovdqu	448(%rsi), %ymm5
	vpand	%ymm4, %ymm5, %ymm5
	vpslld	$16, %ymm5, %ymm6
	vpsrld	$16, %ymm6, %ymm6
	vpsrld	$16, %ymm5, %ymm7
	vpslld	%xmm0, %ymm7, %ymm7
	vpor	%ymm7, %ymm6, %ymm5
	vpsllq	$32, %ymm5, %ymm6
	vpsrlq	$32, %ymm6, %ymm6
	vpsrlq	$32, %ymm5, %ymm7
	vpsllq	%xmm1, %ymm7, %ymm7
	vpor	%ymm7, %ymm6, %ymm5
	vpunpckhqdq	%ymm5, %ymm5, %ymm7
	vpsllq	%xmm2, %ymm7, %ymm6
	vpor	%ymm5, %ymm6, %ymm6
	vpsrlq	%xmm3, %ymm7, %ymm7
	vpunpcklqdq	%ymm7, %ymm6, %ymm5
	vmovdqu	%xmm5, (%rdi,%rcx)
	addq	%rax, %rcx
	vextracti128	$1, %ymm5, (%rdi,%rcx)
	addq	%rax, %rcx
	vmovdqu	480(%rsi), %ymm5
	vpand	%ymm4, %ymm5, %ymm5
	vpslld	$16, %ymm5, %ymm6
	vpsrld	$16, %ymm6, %ymm6
	vpsrld	$16, %ymm5, %ymm7
	vpslld	%xmm0, %ymm7, %ymm7
	vpor	%ymm7, %ymm6, %ymm5
	vpsllq	$32, %ymm5, %ymm6
	vpsrlq	$32, %ymm6, %ymm6
	vpsrlq	$32, %ymm5, %ymm7
	vpsllq	%xmm1, %ymm7, %ymm7
	vpor	%ymm7, %ymm6, %ymm5
	vpunpckhqdq	%ymm5, %ymm5, %ymm7
	vpsllq	%xmm2, %ymm7, %ymm6
	vpor	%ymm5, %ymm6, %ymm6
	vpsrlq	%xmm3, %ymm7, %ymm7
	vpunpcklqdq	%ymm7, %ymm6, %ymm2
	vmovdqu	%xmm2, (%rdi,%rcx)
	addq	%rax, %rcx
	vextracti128	$1, %ymm2, (%rdi,%rcx)
	ret
	.type	lanes16_binomial, %function
lanes16_binomial:
	lfence
	movq	$0, %rax
	vmovq	(%rsi), %xmm0
	vpbroadcastw	glob_data + 0(%rip), %ymm5
	vpsllw	%xmm0, %ymm5, %ymm1
	vpsubw	%ymm1, %ymm5, %ymm1
	vmovdqu	(%rdi), %ymm2
	vpsrlw	%xmm0, %ymm2, %ymm3
	vpand	%ymm1, %ymm2, %ymm2
	vpand	%ymm1, %ymm3, %ymm3
	vmovdqu	%ymm2, %ymm5
	vpsrlw	$1, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$2, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$3, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$4, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$5, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$6, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$7, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm2
	vmovdqu	%ymm3, %ymm5
	vpsrlw	$1, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$2, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$3, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$4, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$5, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$6, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$7, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vmovdqu	%ymm2, (%rdi)
	vmovdqu	32(%rdi), %ymm2
	vpsrlw	%xmm0, %ymm2, %ymm3
	vpand	%ymm1, %ymm2, %ymm2
	vpand	%ymm1, %ymm3, %ymm3
	vmovdqu	%ymm2, %ymm5
	vpsrlw	$1, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$2, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$3, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$4, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$5, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$6, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$7, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm2
	vmovdqu	%ymm3, %ymm5
	vpsrlw	$1, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$2, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$3, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$4, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$5, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$6, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$7, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vmovdqu	%ymm2, 32(%rdi)
	vmovdqu	64(%rdi), %ymm2
	vpsrlw	%xmm0, %ymm2, %ymm3
	vpand	%ymm1, %ymm2, %ymm2
	vpand	%ymm1, %ymm3, %ymm3
	vmovdqu	%ymm2, %ymm5
	vpsrlw	$1, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$2, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$3, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$4, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$5, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$6, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$7, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm2
	vmovdqu	%ymm3, %ymm5
	vpsrlw	$1, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$2, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$3, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$4, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$5, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$6, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$7, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vmovdqu	%ymm2, 64(%rdi)
	vmovdqu	96(%rdi), %ymm2
	vpsrlw	%xmm0, %ymm2, %ymm3
	vpand	%ymm1, %ymm2, %ymm2
	vpand	%ymm1, %ymm3, %ymm3
	vmovdqu	%ymm2, %ymm5
	vpsrlw	$1, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$2, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$3, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$4, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$5, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$6, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$7, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm2
	vmovdqu	%ymm3, %ymm5
	vpsrlw	$1, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$2, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$3, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$4, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$5, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$6, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$7, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vmovdqu	%ymm2, 96(%rdi)
	vmovdqu	128(%rdi), %ymm2
	vpsrlw	%xmm0, %ymm2, %ymm3
	vpand	%ymm1, %ymm2, %ymm2
	vpand	%ymm1, %ymm3, %ymm3
	vmovdqu	%ymm2, %ymm5
	vpsrlw	$1, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$2, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$3, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$4, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$5, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$6, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$7, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm2
	vmovdqu	%ymm3, %ymm5
	vpsrlw	$1, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$2, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$3, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$4, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$5, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$6, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$7, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vmovdqu	%ymm2, 128(%rdi)
	vmovdqu	160(%rdi), %ymm2
	vpsrlw	%xmm0, %ymm2, %ymm3
	vpand	%ymm1, %ymm2, %ymm2
	vpand	%ymm1, %ymm3, %ymm3
	vmovdqu	%ymm2, %ymm5
	vpsrlw	$1, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$2, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$3, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$4, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$5, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$6, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$7, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm2
	vmovdqu	%ymm3, %ymm5
	vpsrlw	$1, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$2, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$3, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$4, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$5, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$6, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$7, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vmovdqu	%ymm2, 160(%rdi)
	vmovdqu	192(%rdi), %ymm2
	vpsrlw	%xmm0, %ymm2, %ymm3
	vpand	%ymm1, %ymm2, %ymm2
	vpand	%ymm1, %ymm3, %ymm3
	vmovdqu	%ymm2, %ymm5
	vpsrlw	$1, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$2, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$3, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$4, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$5, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$6, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$7, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm2
	vmovdqu	%ymm3, %ymm5
	vpsrlw	$1, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$2, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$3, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$4, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$5, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$6, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$7, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vmovdqu	%ymm2, 192(%rdi)
	vmovdqu	224(%rdi), %ymm2
	vpsrlw	%xmm0, %ymm2, %ymm3
	vpand	%ymm1, %ymm2, %ymm2
	vpand	%ymm1, %ymm3, %ymm3
	vmovdqu	%ymm2, %ymm5
	vpsrlw	$1, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$2, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$3, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$4, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$5, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$6, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$7, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm2
	vmovdqu	%ymm3, %ymm5
	vpsrlw	$1, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$2, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$3, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$4, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$5, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$6, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$7, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vmovdqu	%ymm2, 224(%rdi)
	vmovdqu	256(%rdi), %ymm2
	vpsrlw	%xmm0, %ymm2, %ymm3
	vpand	%ymm1, %ymm2, %ymm2
	vpand	%ymm1, %ymm3, %ymm3
	vmovdqu	%ymm2, %ymm5
	vpsrlw	$1, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$2, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$3, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$4, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$5, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$6, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$7, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm2
	vmovdqu	%ymm3, %ymm5
	vpsrlw	$1, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$2, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$3, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$4, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$5, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$6, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$7, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vmovdqu	%ymm2, 256(%rdi)
	vmovdqu	288(%rdi), %ymm2
	vpsrlw	%xmm0, %ymm2, %ymm3
	vpand	%ymm1, %ymm2, %ymm2
	vpand	%ymm1, %ymm3, %ymm3
	vmovdqu	%ymm2, %ymm5
	vpsrlw	$1, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$2, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$3, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$4, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$5, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$6, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$7, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm2
	vmovdqu	%ymm3, %ymm5
	vpsrlw	$1, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$2, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$3, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$4, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$5, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$6, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$7, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vmovdqu	%ymm2, 288(%rdi)
	vmovdqu	320(%rdi), %ymm2
	vpsrlw	%xmm0, %ymm2, %ymm3
	vpand	%ymm1, %ymm2, %ymm2
	vpand	%ymm1, %ymm3, %ymm3
	vmovdqu	%ymm2, %ymm5
	vpsrlw	$1, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$2, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$3, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$4, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$5, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$6, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$7, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm2
	vmovdqu	%ymm3, %ymm5
	vpsrlw	$1, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$2, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$3, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$4, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$5, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$6, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$7, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vmovdqu	%ymm2, 320(%rdi)
	vmovdqu	352(%rdi), %ymm2
	vpsrlw	%xmm0, %ymm2, %ymm3
	vpand	%ymm1, %ymm2, %ymm2
	vpand	%ymm1, %ymm3, %ymm3
	vmovdqu	%ymm2, %ymm5
	vpsrlw	$1, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$2, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$3, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$4, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$5, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$6, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$7, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm2
	vmovdqu	%ymm3, %ymm5
	vpsrlw	$1, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$2, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$3, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$4, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$5, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$6, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$7, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vmovdqu	%ymm2, 352(%rdi)
	vmovdqu	384(%rdi), %ymm2
	vpsrlw	%xmm0, %ymm2, %ymm3
	vpand	%ymm1, %ymm2, %ymm2
	vpand	%ymm1, %ymm3, %ymm3
	vmovdqu	%ymm2, %ymm5
	vpsrlw	$1, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$2, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$3, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$4, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$5, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$6, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$7, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm2
	vmovdqu	%ymm3, %ymm5
	vpsrlw	$1, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$2, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$3, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$4, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$5, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$6, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$7, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vmovdqu	%ymm2, 384(%rdi)
	vmovdqu	416(%rdi), %ymm2
	vpsrlw	%xmm0, %ymm2, %ymm3
	vpand	%ymm1, %ymm2, %ymm2
	vpand	%ymm1, %ymm3, %ymm3
	vmovdqu	%ymm2, %ymm5
	vpsrlw	$1, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$2, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$3, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$4, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$5, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$6, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$7, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm2
	vmovdqu	%ymm3, %ymm5
	vpsrlw	$1, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$2, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$3, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$4, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$5, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$6, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$7, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vmovdqu	%ymm2, 416(%rdi)
	vmovdqu	448(%rdi), %ymm2
	vpsrlw	%xmm0, %ymm2, %ymm3
	vpand	%ymm1, %ymm2, %ymm2
	vpand	%ymm1, %ymm3, %ymm3
	vmovdqu	%ymm2, %ymm5
	vpsrlw	$1, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$2, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$3, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$4, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$5, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$6, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$7, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm2
	vmovdqu	%ymm3, %ymm5
	vpsrlw	$1, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$2, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$3, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$4, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$5, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$6, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$7, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vmovdqu	%ymm2, 448(%rdi)
	vmovdqu	480(%rdi), %ymm2
	vpsrlw	%xmm0, %ymm2, %ymm3
	vpand	%ymm1, %ymm2, %ymm2
	vpand	%ymm1, %ymm3, %ymm3
	vmovdqu	%ymm2, %ymm5
	vpsrlw	$1, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$2, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$3, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$4, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$5, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$6, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$7, %ymm2, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm2
	vmovdqu	%ymm3, %ymm5
	vpsrlw	$1, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$2, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$3, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$4, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$5, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$6, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm5
	vpsrlw	$7, %ymm3, %ymm4
	vpsubw	%ymm4, %ymm5, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vmovdqu	%ymm2, 480(%rdi)
	ret
	.type	lanes16_scale, %function
lanes16_scale:
	lfence
	movq	$0, %rax
	vpbroadcastw	(%rsi), %ymm0
	vpbroadcastw	2(%rsi), %ymm1
	movzwq	4(%rsi), %rax
	vmovq	%rax, %xmm2
	vpmullw	(%rdi), %ymm0, %ymm3
	vpaddw	%ymm1, %ymm3, %ymm3
	vpsrlw	%xmm2, %ymm3, %ymm3
	vmovdqu	%ymm3, (%rdi)
	vpmullw	32(%rdi), %ymm0, %ymm3
	vpaddw	%ymm1, %ymm3, %ymm3
	vpsrlw	%xmm2, %ymm3, %ymm3
	vmovdqu	%ymm3, 32(%rdi)
	vpmullw	64(%rdi), %ymm0, %ymm3
	vpaddw	%ymm1, %ymm3, %ymm3
	vpsrlw	%xmm2, %ymm3, %ymm3
	vmovdqu	%ymm3, 64(%rdi)
	vpmullw	96(%rdi), %ymm0, %ymm3
	vpaddw	%ymm1, %ymm3, %ymm3
	vpsrlw	%xmm2, %ymm3, %ymm3
	vmovdqu	%ymm3, 96(%rdi)
	vpmullw	128(%rdi), %ymm0, %ymm3
	vpaddw	%ymm1, %ymm3, %ymm3
	vpsrlw	%xmm2, %ymm3, %ymm3
	vmovdqu	%ymm3, 128(%rdi)
	vpmullw	160(%rdi), %ymm0, %ymm3
	vpaddw	%ymm1, %ymm3, %ymm3
	vpsrlw	%xmm2, %ymm3, %ymm3
	vmovdqu	%ymm3, 160(%rdi)
	vpmullw	192(%rdi), %ymm0, %ymm3
	vpaddw	%ymm1, %ymm3, %ymm3
	vpsrlw	%xmm2, %ymm3, %ymm3
	vmovdqu	%ymm3, 192(%rdi)
	vpmullw	224(%rdi), %ymm0, %ymm3
	vpaddw	%ymm1, %ymm3, %ymm3
	vpsrlw	%xmm2, %ymm3, %ymm3
	vmovdqu	%ymm3, 224(%rdi)
	vpmullw	256(%rdi), %ymm0, %ymm3
	vpaddw	%ymm1, %ymm3, %ymm3
	vpsrlw	%xmm2, %ymm3, %ymm3
	vmovdqu	%ymm3, 256(%rdi)
	vpmullw	288(%rdi), %ymm0, %ymm3
	vpaddw	%ymm1, %ymm3, %ymm3
	vpsrlw	%xmm2, %ymm3, %ymm3
	vmovdqu	%ymm3, 288(%rdi)
	vpmullw	320(%rdi), %ymm0, %ymm3
	vpaddw	%ymm1, %ymm3, %ymm3
	vpsrlw	%xmm2, %ymm3, %ymm3
	vmovdqu	%ymm3, 320(%rdi)
	vpmullw	352(%rdi), %ymm0, %ymm3
	vpaddw	%ymm1, %ymm3, %ymm3
	vpsrlw	%xmm2, %ymm3, %ymm3
	vmovdqu	%ymm3, 352(%rdi)
	vpmullw	384(%rdi), %ymm0, %ymm3
	vpaddw	%ymm1, %ymm3, %ymm3
	vpsrlw	%xmm2, %ymm3, %ymm3
	vmovdqu	%ymm3, 384(%rdi)
	vpmullw	416(%rdi), %ymm0, %ymm3
	vpaddw	%ymm1, %ymm3, %ymm3
	vpsrlw	%xmm2, %ymm3, %ymm3
	vmovdqu	%ymm3, 416(%rdi)
	vpmullw	448(%rdi), %ymm0, %ymm3
	vpaddw	%ymm1, %ymm3, %ymm3
	vpsrlw	%xmm2, %ymm3, %ymm3
	vmovdqu	%ymm3, 448(%rdi)
	vpmullw	480(%rdi), %ymm0, %ymm3
	vpaddw	%ymm1, %ymm3, %ymm3
	vpsrlw	%xmm2, %ymm3, %ymm2
	vmovdqu	%ymm2, 480(%rdi)
	ret
	.type	lanes16_add_multiple, %function
lanes16_add_multiple:
	lfence
	movq	$0, %rax
	vpbroadcastw	(%rdx), %ymm0
	vpmullw	(%rsi), %ymm0, %ymm2
	vpaddw	(%rdi), %ymm2, %ymm2
	vmovdqu	%ymm2, (%rdi)
	vpmullw	32(%rsi), %ymm0, %ymm2
	vpaddw	32(%rdi), %ymm2, %ymm2
	vmovdqu	%ymm2, 32(%rdi)
	vpmullw	64(%rsi), %ymm0, %ymm2
	vpaddw	64(%rdi), %ymm2, %ymm2
	vmovdqu	%ymm2, 64(%rdi)
	vpmullw	96(%rsi), %ymm0, %ymm2
	vpaddw	96(%rdi), %ymm2, %ymm2
	vmovdqu	%ymm2, 96(%rdi)
	vpmullw	128(%rsi), %ymm0, %ymm2
	vpaddw	128(%rdi), %ymm2, %ymm2
	vmovdqu	%ymm2, 128(%rdi)
	vpmullw	160(%rsi), %ymm0, %ymm2
	vpaddw	160(%rdi), %ymm2, %ymm2
	vmovdqu	%ymm2, 160(%rdi)
	vpmullw	192(%rsi), %ymm0, %ymm2
	vpaddw	192(%rdi), %ymm2, %ymm2
	vmovdqu	%ymm2, 192(%rdi)
	vpmullw	224(%rsi), %ymm0, %ymm2
	vpaddw	224(%rdi), %ymm2, %ymm2
	vmovdqu	%ymm2, 224(%rdi)
	vpmullw	256(%rsi), %ymm0, %ymm2
	vpaddw	256(%rdi), %ymm2, %ymm2
	vmovdqu	%ymm2, 256(%rdi)
	vpmullw	288(%rsi), %ymm0, %ymm2
	vpaddw	288(%rdi), %ymm2, %ymm2
	vmovdqu	%ymm2, 288(%rdi)
	vpmullw	320(%rsi), %ymm0, %ymm2
	vpaddw	320(%rdi), %ymm2, %ymm2
	vmovdqu	%ymm2, 320(%rdi)
	vpmullw	352(%rsi), %ymm0, %ymm2
	vpaddw	352(%rdi), %ymm2, %ymm2
	vmovdqu	%ymm2, 352(%rdi)
	vpmullw	384(%rsi), %ymm0, %ymm2
	vpaddw	384(%rdi), %ymm2, %ymm2
	vmovdqu	%ymm2, 384(%rdi)
	vpmullw	416(%rsi), %ymm0, %ymm2
	vpaddw	416(%rdi), %ymm2, %ymm2
	vmovdqu	%ymm2, 416(%rdi)
	vpmullw	448(%rsi), %ymm0, %ymm2
	vpaddw	448(%rdi), %ymm2, %ymm2
	vmovdqu	%ymm2, 448(%rdi)
	vpmullw	480(%rsi), %ymm0, %ymm2
	vpaddw	480(%rdi), %ymm2, %ymm2
	vmovdqu	%ymm2, 480(%rdi)
	ret
	.data
	.p2align	5
glob_data:
G$ALL_ONES:
	.byte	255, 255
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
